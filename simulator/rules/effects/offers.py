"""Instructions that a player may follow, or must pay for."""

from itertools import takewhile

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Activated, Triggered
from simulator.language.costs import Cost
from simulator.language.english.offers import addressed, offer_text
from simulator.language.expressions import Each, Filter, Ref, Selector
from simulator.language.node import mentions, walk
from simulator.language.shorthand import CARD, spelled_out, steps_of
from simulator.language.vocabulary import HIDDEN_ZONES
from simulator.model.components import Context
from simulator.model.records import AgreedToPay
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, ChooseNumber, Option, Topic
from simulator.queries.announcements import LARGEST_X
from simulator.queries.choices import Reserved, can_follow, open_choice
from simulator.queries.costs import settled_cost, why_unpayable
from simulator.queries.evaluation import select
from simulator.queries.layers import present
from simulator.queries.moment import Moment
from simulator.queries.naming import with_names
from simulator.queries.zones import knows
from simulator.rules.events import Ask, Event, Next, Resumption
from simulator.rules.interpreter import Frame, perform
from simulator.rules.making_mana import MakeMana
from simulator.rules.paying import Pay
from simulator.rules.questions import only_no, said_yes, yes_or_no
from simulator.temporal import Entity

_GIVING_IT_UP = (e.Sacrifice(Ref.THIS), e.Exile(Ref.THIS), e.Exile(Ref.THAT_OBJECT))


def _is_possible(moment: Moment, program: e.Program, context: Context) -> bool:
    match program[0]:
        case e.Pay(cost, who):
            payers = (_as_payer(context, player) for player in select(moment, who, context))
            return all(not why_unpayable(moment, settled_cost(moment, cost, context), payer) for payer in payers)
        case e.OneOf(programs):
            return any(_is_possible(moment, each, context) for each in programs)
    return can_follow(moment, program[0], context, Reserved(), set())


def _can_pay_all(moment: Moment, program: e.Program, context: Context) -> bool:
    """118.12: "may pay {1} and sacrifice an artifact. If you do" asks for both."""
    used = Reserved()
    return all(
        _is_possible(moment, (step,), context)
        if isinstance(step, e.Pay)
        else can_follow(moment, step, context, used, set())
        for step in takewhile(_is_like_a_cost, program)
    )


def _can_draw_all(moment: Moment, program: e.Program, context: Context) -> bool:
    """121.2b, 121.3: "may discard their hand and draw five cards" is not for a player who can't draw them."""
    draws = (step for step in program[1:] if isinstance(step, e.Draw) and isinstance(step.draw, int))
    return all(_is_possible(moment, (step,), context) for step in draws)


def _is_like_a_cost(step: e.Effect) -> bool:
    if some := open_choice(step):
        return some.some.pool is None and isinstance(step, e.Sacrifice | e.Exile | e.DiscardCards | e.Tap)
    if isinstance(step, e.Act):
        return step.act == "collect evidence"
    return isinstance(step, e.Pay | e.Discard | e.SacrificeChosen) or step in _GIVING_IT_UP


def _depends_on_secrets(world: World, program: e.Program, context: Context) -> bool:
    """Whether it is hidden cards that decide if it can be done. Anyone can count a hand."""
    first = (program[0], *takewhile(_is_like_a_cost, program))
    filters = [node for node in walk(first) if isinstance(node, Filter) and node.is_ != CARD]
    unseen = _has_seen_secrets(world, context)
    return any(each.zone in HIDDEN_ZONES or (each.pool and unseen) for each in filters)


def _has_seen_secrets(world: World, context: Context) -> bool:
    return any(card in world.location and not knows(world, None, card) for card in context.seen)


def secret_offer(effect: e.If, is_so: bool, world: World, frame: Frame) -> Ask | None:
    """An offer that hangs on a hidden card is asked either way, or the question would tell what the card is."""
    match effect.then:
        case (e.May(who=Ref.YOU) as may,) if may.else_ == effect.else_ and _has_seen_secrets(world, frame.context):
            if mentions(effect.if_, Ref.SEEN) and isinstance(asked := _may(may, world, frame.next((may,))), Ask):
                assert isinstance(asked.decision, Choose)
                question = asked.decision if is_so else only_no(asked.decision.seat, asked.decision.prompt)
                return replace(asked, decision=replace(question, private=True))
    return None


@perform.of(e.May)
def _may(effect: e.May, world: World, frame: Frame) -> Next:
    """Of several players, it is the first who agrees."""
    moment, players = present(world), frame.players(world, effect.who)
    if frame.replies and said_yes(frame.replies[-1]):
        the_one = {"the_one": players[len(frame.replies) - 1]} if isinstance(effect.who, Each) else {}
        context = replace(frame.context, **the_one)
        if making := _mana_to_make(moment, effect.may, context, _OnceItIsMade(frame, context)):
            return making
        return frame.next(_once_agreed(effect), **the_one)
    for player in players[len(frame.replies) :]:
        context = replace(frame.context, the_one=player) if isinstance(effect.who, Each) else frame.context
        face, secret = moment.face(context.source), _depends_on_secrets(world, effect.may, context)
        prompt = f"{face.name}: {_text(moment, effect.may, context, effect.who, player)}?"
        if bought := _what_it_buys(effect):
            prompt += f" If you do: {_text(moment, bought, context, effect.who, player)}."
        if effect.else_:
            prompt += f" If not: {_text(moment, effect.else_, context, effect.who, player)}."
        is_a_cost = bool(effect.then or effect.else_)
        steps = _past_an_untap(effect.may)
        possible = _is_possible(moment, steps, context) and (not is_a_cost or _can_pay_all(moment, steps, context))
        possible = possible or bool(_mana_to_make(moment, steps, context, frame))
        possible = possible and _can_draw_all(moment, steps, context)
        ask = yes_or_no if possible or _has_another_lose_life(effect) else only_no
        return frame.ask(replace(ask(player, prompt), private=secret))
    return frame.next(effect.else_)


def _what_it_buys(effect: e.May) -> e.Program:
    """For an offer that names only a price."""
    if not _is_like_a_cost(effect.may[0]):
        return ()
    return tuple(step for step in effect.then if not isinstance(step, e.Note))


def _once_agreed(effect: e.May) -> e.Program:
    """603.2h: the turn's one use is spent first, so that what it does can't trigger the ability again."""
    if effect.then[-1:] == (e.USE_ITS_ABILITY,):
        return (e.USE_ITS_ABILITY, *effect.may, *effect.then[:-1])
    return effect.may + effect.then


def _mana_to_make(moment: Moment, program: e.Program, context: Context, then: Next) -> MakeMana | None:
    """608.2g: if they begin with a payment for which the player is short, but has other mana abilities."""
    if isinstance(choice := program[0], e.OneOf):
        return next(filter(None, (_mana_to_make(moment, each, context, then) for each in choice.one_of)), None)
    if not (isinstance(pay := program[0], e.Pay) and (mana := settled_cost(moment, pay.pay, context).pay.mana).value):
        return None
    rest, payers = (*steps_of(pay.pay), *takewhile(_is_like_a_cost, program[1:])), select(moment, pay.who, context)
    ways = (MakeMana(mana, _as_payer(context, player), then, rest=rest) for player in payers[:1])
    return next((each for each in ways if each.could_help(moment)), None)


class _OnceItIsMade(Event, frozen=True):
    """A player who agreed to pay, and is still short, has declined."""

    frame: Frame
    context: Context

    def run(self, world: World) -> Next:
        effect = self.frame.program[0]
        assert isinstance(effect, e.May)
        moment = present(world)
        if _is_possible(moment, effect.may, self.context) and _can_pay_all(moment, effect.may, self.context):
            return self.frame.next(_once_agreed(effect), the_one=self.context.the_one)
        return replace(self.frame, replies=(*self.frame.replies[:-1], Chosen(("no",))))


def _has_another_lose_life(effect: e.May) -> bool:
    """That is no payment, so it may be more than they have."""
    return isinstance(first := effect.may[0], e.LoseLife) and first.who not in (effect.who, Ref.THE_ONE)


def _past_an_untap(program: e.Program) -> e.Program:
    """`Untap it and gain control of it` can be done to a creature that is untapped."""
    return program[1:] if len(program) > 1 and isinstance(program[0], e.Untap) else program


def _text(moment: Moment, program: e.Program, context: Context, who: Selector, player: Entity) -> str:
    if program and isinstance(pay := program[0], e.Pay) and pay.pay.times != 1:
        program = (replace(pay, pay=settled_cost(moment, pay.pay, context)), *program[1:])
    program = addressed(program, who, player, context.controller, context.targets)
    face, is_a_card = moment.face(context.source), _source_is_a_card(moment, context)
    return with_names(moment, offer_text(program, face, is_a_card=is_a_card, saw_one=len(context.seen) == 1))


def _source_is_a_card(moment: Moment, context: Context) -> bool:
    """109.2. One that is about to enter, with no ability resolving, is spoken of as the permanent that it will be."""
    world, source = moment.world, context.source
    if not isinstance(context.ability, Triggered | Activated) or source in moment.faces or source in world.on_stack:
        return False
    return source in world.identity and not world.identity[source].token


@perform.of(e.Unless)
def _unless(effect: e.Unless, world: World, frame: Frame) -> Next:
    """118.12a. A player who plainly can't pay is not asked."""
    (may,) = spelled_out(effect)
    assert isinstance(may, e.May)
    moment, context = present(world), frame.context
    worth_asking = _depends_on_secrets(world, may.may, context) or _is_possible(moment, may.may, context)
    return frame.next((may,) if worth_asking or _mana_to_make(moment, may.may, context, frame) else effect.do)


@perform.of(e.Attempt)
def _attempt(effect: e.Attempt, world: World, frame: Frame) -> Next:
    possible = all(_is_possible(present(world), (step,), frame.context) for step in effect.attempt[:1])
    possible = possible and not any(_lacks_a_back_face(world, step, frame) for step in effect.attempt)
    if not possible and len(effect.attempt) == 1 and _is_your_own_choice(effect.attempt[0]):
        return frame.next(effect.else_)  # 118.12: it is a cost, so none of it is paid.
    return frame.next(effect.attempt + (effect.then if possible else effect.else_))


def _lacks_a_back_face(world: World, step: e.Effect, frame: Frame) -> bool:
    """712.14a: only a double-faced card can be returned transformed."""
    if not (isinstance(step, e.Return) and step.transformed):
        return False
    identities = (world.identity[each] for each in frame.objects(world, step.return_))
    return any(it.token or not it.card or it.card.layout not in ("transform", "modal_dfc") for it in identities)


def _is_your_own_choice(step: e.Effect) -> bool:
    some = open_choice(step)
    return some is not None and some.chosen_by is Ref.YOU


@perform.of(e.OneOf)
def _one_of(effect: e.OneOf, world: World, frame: Frame) -> Next:
    if frame.replies:
        return frame.next(effect.one_of[int(frame.replies[0].values[0]) - 1])
    moment, context = present(world), frame.context
    able = [n for n, program in enumerate(effect.one_of) if _is_possible(moment, program, context)] or [0]
    secret = any(_depends_on_secrets(world, program, context) for program in effect.one_of)
    for player in frame.players(world, effect.who)[:1]:
        choices = tuple(Option(str(n + 1), _text(moment, effect.one_of[n], context, effect.who, player)) for n in able)
        return frame.ask(
            Choose(player, Topic.OTHER, f"{frame.source_name(world)}: choose one", choices, private=secret)
        )
    return frame.next()


def _as_payer(context: Context, player: Entity) -> Context:
    return replace(context, controller=player, ability=None, options=())


@perform.of(e.Pay)
def _pay(effect: e.Pay, world: World, frame: Frame) -> Next:
    """107.3f: an X that nothing has defined is the payer's to choose."""
    moment, context = present(world), frame.context
    for player in frame.players(world, effect.who)[:1]:
        if effect.pay.pay.mana.xs and effect.choose_x:
            if not frame.replies:
                return _ask_for_x(moment, effect.pay, player, frame)
            context = replace(context, x=int(frame.replies[-1].values[0]))
            settled = _OnceXIsChosen(frame, player, context.x)
            if len(frame.replies) == 1 and (making := _mana_to_make(moment, (effect,), context, settled)):
                return making
        cost = settled_cost(moment, effect.pay, context)
        if not why_unpayable(moment, cost, _as_payer(context, player)):
            if cost.pay.mana.value:
                world.records.add(AgreedToPay(player, context.source, Cost(cost.pay)))
            return Pay(cost, _as_payer(context, player), _Paid(frame.next(x=context.x)))
    return frame.next()


def _ask_for_x(moment: Moment, cost: Cost, player: Entity, frame: Frame) -> Next:
    """608.2g: at first, a player with mana abilities that are theirs to activate may name more than is at hand."""
    payer, prompt = _as_payer(frame.context, player), f"Choose X for {frame.source_name(moment.world)}"
    costs = (settled_cost(moment, cost, replace(frame.context, x=x + 1)) for x in range(LARGEST_X))
    most, too_dear = next(((x, c) for x, c in enumerate(costs) if why_unpayable(moment, c, payer)), (LARGEST_X, None))
    if too_dear and not frame.replies and MakeMana(too_dear.pay.mana, payer, frame).could_help(moment):
        most, prompt = LARGEST_X, f"{prompt} (more than {most} needs mana abilities that you then pick)"
    return frame.ask(ChooseNumber(player, Topic.X, prompt, 0, most))


class _OnceXIsChosen(Event, frozen=True):
    """A player who is still short of the X that they named chooses again, among those that they can pay."""

    frame: Frame
    player: Entity
    x: int

    def run(self, world: World) -> Next:
        effect, moment, context = self.frame.program[0], present(world), replace(self.frame.context, x=self.x)
        assert isinstance(effect, e.Pay)
        if why_unpayable(moment, settled_cost(moment, effect.pay, context), _as_payer(context, self.player)):
            return _ask_for_x(moment, effect.pay, self.player, self.frame)
        return self.frame


class _Paid(Resumption, frozen=True):
    frame: Frame

    def given(self, world: World, context: Context) -> Next:
        return replace(self.frame, context=replace(self.frame.context, chosen=context.chosen, removed=context.removed))
