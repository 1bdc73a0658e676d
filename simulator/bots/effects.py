"""How a bot imagines the instructions about players, cards, the stack and the order of things."""

from msgspec.structs import replace

from simulator.bots.hands import want
from simulator.bots.sketch import Sketch, imagine
from simulator.bots.worth import CARD, WIN, permanent_worth
from simulator.game.sight import Context
from simulator.language import effects as e
from simulator.language.card import Face
from simulator.language.costs import Cost
from simulator.language.expressions import Fixed, Ref, Top, filter_of
from simulator.language.glossary import action_meaning
from simulator.language.replacements import Prevent
from simulator.language.shorthand import spelled_out, steps_of
from simulator.language.vocabulary import Zone

MANA = 0.08
"""Mana that is not spent is lost, so it costs only enough to break a tie."""
_DRAWN = CARD + 0.3
_MOST_IMAGINED = 12


def pay(cost: Cost, sketch: Sketch, context: Context) -> None:
    if (mana := cost.pay.mana.with_x(context.x)).value:
        sketch.credit(context.controller, -MANA * mana.value)
        sketch.spent[context.controller] = sketch.with_spent(context.controller, mana)
    if steps := steps_of(cost):
        sketch.run(steps, replace(context, targets=()))  # So that it is worked out once for all the targets.


@imagine.of(e.Pay)
def _pay(effect: e.Pay, sketch: Sketch, context: Context) -> None:
    for player in sketch.players(effect.who, context):
        pay(effect.pay, sketch, replace(context, controller=player))


@imagine.of(e.GainLife, e.LoseLife)
def _life(effect: e.GainLife | e.LoseLife, sketch: Sketch, context: Context) -> None:
    sign, amount = (1, effect.gain_life) if isinstance(effect, e.GainLife) else (-1, effect.lose_life)
    for player in sketch.players(effect.who, context):
        sketch.change_life(player, sign * max(sketch.amount_for(amount, context, effect.who, player), 0))


@imagine.of(e.WinGame, e.LoseGame)
def _end(effect: e.WinGame | e.LoseGame, sketch: Sketch, context: Context) -> None:
    sign, who = (1, effect.win_game) if isinstance(effect, e.WinGame) else (-1, effect.lose_game)
    for player in sketch.players(who, context):
        sketch.credit(player, sign * WIN, "ends the game")


@imagine.of(e.Draw)
def _draw(effect: e.Draw, sketch: Sketch, context: Context) -> None:
    for player in sketch.players(effect.who, context):
        count = sketch.amount_for(effect.draw, context, effect.who, player)
        left = sketch.sight.count(Zone.LIBRARY, player)
        worth = -WIN if count > left else count * (_DRAWN if left - count > 3 else -CARD)
        sketch.credit(player, worth, f"draws {count} card{'s' * (count != 1)}")


@imagine.of(e.Mill)
def _mill(effect: e.Mill, sketch: Sketch, context: Context) -> None:
    for player in sketch.players(effect.who, context):
        count = sketch.amount_for(effect.mill, context, effect.who, player)
        left = sketch.sight.count(Zone.LIBRARY, player)
        if player != context.controller or left - count < 8:
            sketch.credit(player, -25 * min(count / max(left, 1), 1), f"mills {count}")


@imagine.of(e.Discard, e.DiscardChosen)
def _discard(effect: e.Discard | e.DiscardChosen, sketch: Sketch, context: Context) -> None:
    is_picked = isinstance(effect, e.DiscardChosen)
    who, amount = (effect.from_, 1) if isinstance(effect, e.DiscardChosen) else (effect.who, effect.discard)
    for player in sketch.players(who, context):
        count = sketch.amount_for(amount, context, who, player)
        if player == context.controller:
            sketch.credit(player, -0.8 * CARD * count)
        elif count := min(count, sketch.sight.count(Zone.HAND, player)):
            sketch.credit(player, -CARD * count * (1.6 if is_picked else 0.95), f"makes the opponent discard {count}")


@imagine.of(e.DiscardCards)
def _discard_cards(effect: e.DiscardCards, sketch: Sketch, context: Context) -> None:
    for card in sketch.select(effect.discard_cards, context):
        move_card(card, Zone.GRAVEYARD, sketch, context)


def move_card(card: int, to: Zone, sketch: Sketch, context: Context) -> None:
    """For one that is not a permanent."""
    if card in sketch.board.units or (face := sketch.sight.face(card)) is None:
        return
    board, (zone, owner) = sketch.board, sketch.sight.whereabouts(card)
    beside = (other for each, other in board.hand.items() if each != card)
    in_hand = want(board, face, beside) if owner == board.me else CARD + 0.2 * face.mana_value
    if zone is Zone.STACK:
        if card != context.source:
            _stop(card, sketch)
    elif to is Zone.BATTLEFIELD:
        sketch.credit(context.controller, permanent_worth(face), f"puts {face.name} onto the battlefield")
    elif to is Zone.HAND:
        sketch.credit(owner, in_hand, f"gets {face.name}")
    elif zone is Zone.HAND:
        sketch.credit(owner, -in_hand)
    else:
        is_denied = zone is Zone.GRAVEYARD and owner != board.me
        sketch.credit(owner, -0.05 * in_hand, "takes cards from the opponent's graveyard" * is_denied)


def take_unseen_card(effect: e.Return, sketch: Sketch, context: Context) -> None:
    """From among cards that have yet to be looked at."""
    cards, which = effect.return_, filter_of(effect.return_)
    is_unseen = isinstance(cards, Top) or cards is Ref.CHOSEN or (which is not None and which.pool is not None)
    if is_unseen and effect.to in (Zone.HAND, Zone.BATTLEFIELD):
        sketch.credit(context.controller, _DRAWN + 0.3, "finds a card")


@imagine.of(e.Search, e.Find)
def _search(effect: e.Search | e.Find, sketch: Sketch, context: Context) -> None:
    """After a `Find`, the card itself is counted as it is moved."""
    sketch.credit(context.controller, 1 + _DRAWN * isinstance(effect, e.Search), "finds a card")


@imagine.of(e.Scry, e.Surveil)
def _scry(effect: e.Scry | e.Surveil, sketch: Sketch, context: Context) -> None:
    sketch.credit(context.controller, 0.5, "improves your next draw")


@imagine.of(e.ExtraTurn, e.Emblem)
def _windfall(effect: e.ExtraTurn | e.Emblem, sketch: Sketch, context: Context) -> None:
    for player in sketch.players(effect.who, context):
        sketch.credit(player, 12, "gives an emblem" if isinstance(effect, e.Emblem) else "gives another turn")


@imagine.of(e.AddMana)
def _add_mana(effect: e.AddMana, sketch: Sketch, context: Context) -> None:
    """It is worth something only if it brings a card within reach."""
    board = sketch.board
    if (
        context.controller != board.me
        or isinstance(effect.add, str)
        or (spell := board.hand.get(context.source)) is None
    ):
        return
    added = len(effect.add.alternatives[0]) * sketch.amount(effect.count, context) - spell.mana_value
    now = sketch.sight.open_mana(board.me)
    reached = [face for face in board.hand.values() if face.is_permanent and now < face.mana_value <= now + added]
    if reached and board.my_turn and board.step in ("main1", "main2") and not board.stack:
        sketch.is_interactive = True
        sketch.credit(board.me, 0.6 * max(map(permanent_worth, reached)), "pays for a bigger spell")


@imagine.of(e.Create)
def _create(effect: e.Create, sketch: Sketch, context: Context) -> None:
    if isinstance(effect.create, Face):
        worth, name = permanent_worth(effect.create), effect.create.name
        sketch.adds_creatures |= "Creature" in effect.create.types
    else:
        worth, name = max((u.worth for u in sketch.permanents(effect.create.copy_of, context)), default=CARD), "copy"
    for player in sketch.players(effect.who, context):
        count = sketch.amount_for(effect.count, context, effect.who, player)
        sketch.credit(player, count * worth, f"makes {count} {name}{'s' * (count != 1)}")


@imagine.of(e.Counter)
def _counter(effect: e.Counter, sketch: Sketch, context: Context) -> None:
    for item in sketch.select(effect.counter, context):
        _stop(item, sketch)


def _stop(item: int, sketch: Sketch) -> None:
    if item in sketch.board.stack:
        sketch.countered.add(item)
        sketch.is_interactive, face = True, sketch.sight.face(item)
        worth = 0.5 * face.mana_value if face else 0  # For whatever it does that the bot doesn't see.
        sketch.credit(sketch.board.stack[item].context.controller, -worth, f"stops {face.name if face else 'it'}")


@imagine.of(e.Decree)
def _decree(effect: e.Decree, sketch: Sketch, context: Context) -> None:
    law = effect.this_turn
    if isinstance(law, Prevent) and law.prevent == "all" and not context.targets:
        sketch.fog = sketch.is_interactive = True
        sketch.notes.append("prevents damage")


@imagine.of(e.Pick, e.Shuffle, e.Reveal, e.Look, e.Note, e.Name, e.SetX, e.ChooseSource, e.ChoosePermanent, e.Delay)
def _nothing(effect: e.Effect, sketch: Sketch, context: Context) -> None:
    pass


@imagine.of(e.SacrificeChosen)
def _shorthand(effect: e.Effect, sketch: Sketch, context: Context) -> None:
    sketch.run(spelled_out(effect), context)


@imagine.of(e.If)
def _if(effect: e.If, sketch: Sketch, context: Context) -> None:
    sketch.run(effect.then if sketch.sight.holds(effect.if_, context) else effect.else_, context)


@imagine.of(e.May, e.Attempt, e.OneOf)
def _optional(effect: e.May | e.Attempt | e.OneOf, sketch: Sketch, context: Context) -> None:
    if isinstance(effect, e.Attempt):
        return sketch.run(effect.attempt + effect.then, context)
    programs = effect.one_of if isinstance(effect, e.OneOf) else (effect.may + effect.then, effect.else_)
    player = next(iter(sketch.players(effect.who, context)), context.controller)
    side = sketch.board.side(player)

    def gain(program: e.Program) -> float:
        trial = Sketch(sketch.board)
        trial.units = dict(sketch.units)  # What has left can't leave again, and set off its own trigger for ever.
        trial.run(program, context)
        return side * trial.gain + 0.01 * trial.is_interactive

    if isinstance(effect, e.May) and isinstance(price := effect.may[0], e.Pay):
        mana = sketch.with_spent(player, price.pay.pay.mana.with_x(context.x))
        if sketch.sight.lacks_mana(player, mana):
            sketch.forgone += max(gain(programs[0]) - gain(effect.else_), 0) if player == sketch.board.me else 0
            return sketch.run(effect.else_, context)
    return sketch.run(max(programs, key=gain), context)


@imagine.of(e.Unless)
def _unless(effect: e.Unless, sketch: Sketch, context: Context) -> None:
    mana = effect.pays.pay.mana.with_x(context.x).value
    payers = [each for each in sketch.players(effect.unless, context) if sketch.sight.open_mana(each) >= mana]
    if payers:
        sketch.run((e.OneOf(((e.Pay(effect.pays, Fixed((payers[0],))),), effect.do), Fixed((payers[0],))),), context)
    else:
        sketch.run(effect.do, context)


@imagine.of(e.ForEach)
def _for_each(effect: e.ForEach, sketch: Sketch, context: Context) -> None:
    for each in sketch.select(effect.for_each, context)[:_MOST_IMAGINED]:
        sketch.run(effect.do, replace(context, the_one=each))


@imagine.of(e.Repeat)
def _repeat(effect: e.Repeat, sketch: Sketch, context: Context) -> None:
    sketch.run(effect.repeat * min(sketch.amount(effect.count, context), _MOST_IMAGINED), context)


@imagine.of(e.Act)
def _act(effect: e.Act, sketch: Sketch, context: Context) -> None:
    for each in sketch.select(effect.of, context)[:_MOST_IMAGINED]:
        sketch.run(action_meaning(effect), replace(context, the_one=each))
