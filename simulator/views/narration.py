"""The log: what happened, in plain English, as one seat or the public saw it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from simulator.language.english.words import counted, listed, with_article
from simulator.language.mana import braced
from simulator.language.vocabulary import Zone
from simulator.model import records as r
from simulator.model.world import GAME, World
from simulator.protocol.views import LogLine
from simulator.queries.layers import present
from simulator.queries.naming import name_of, shield_text
from simulator.queries.zones import contents, knows
from simulator.temporal import Entity, Time
from simulator.views.table import effect_text

_Line = tuple[str, Entity | None]


def narrate(world: World, viewer: Entity | None, first: Time, last: Time) -> Iterator[LogLine]:
    narrator = _Narrator(world, viewer)
    for (time, kind), group in groupby(world.records.during(first, last), key=lambda e: (e[0], type(e[1]))):
        stage = world.stage.get(GAME, time)
        for text, seat in narrator.lines(time, [record for _, record in group]):
            yield LogLine(stage.turn if stage else 0, text, seat, heading=kind is r.TurnBegan)


class _Narrator:
    def __init__(self, world: World, viewer: Entity | None) -> None:
        self._world, self._viewer = world, viewer
        self._moment = present(world)

    def lines(self, time: Time, together: list[r.Record]) -> Iterator[_Line]:
        """Records of one kind and time, of which some read better as one line."""
        if attacks := [each for each in together if isinstance(each, r.Attacked)]:
            player = attacks[0].player
            yield (f"{self._name(player)} attacks with {self._names(each.creature for each in attacks)}", player)
        elif blocks := [each for each in together if isinstance(each, r.Blocked)]:
            player = self._moment.controller(blocks[0].blocker)
            for attacker in dict.fromkeys(block.attacker for block in blocks):
                blockers = self._names(block.blocker for block in blocks if block.attacker == attacker)
                yield f"{self._name(player)} blocks {self._name(attacker)} with {blockers}", player
        elif moves := [each for each in together if isinstance(each, r.Moved)]:
            yield from self._moves(time, moves)
        elif taps := [each for each in together if isinstance(each, r.TapChanged) and each.by_effect]:
            verb = ("become" if taps[1:] else "becomes") + (" tapped" if taps[0].tapped else " untapped")
            yield f"{self._names(each.permanent for each in taps)} {verb}", None
        else:
            yield from filter(None, (self._line(time, record) for record in together))

    def _line(self, time: Time, record: r.Record) -> _Line | None:
        world, name = self._world, self._name
        match record:
            case r.GameBegan(first) if time == 0:
                return f"{name(first)} plays first", first
            case r.TurnBegan(number, player):
                return f"Turn {number}: {name(player)}", player
            case r.HandDecided(player, kept):
                size = len(contents(world, Zone.HAND, player, time))
                return f"{name(player)} {f'keeps {size}' if kept else 'takes a mulligan'}", player
            case r.SpellCast(spell, player):
                return f"{name(player)} casts {name(spell)}{self._choices(spell)}", player
            case r.AbilityActivated(source, _, player, int(ability)):
                return f"{name(player)} activates {name(source)}{self._choices(ability)}", player
            case r.AbilityTriggered(ability):
                return f"{name(ability)} triggers{self._choices(ability)}", self._moment.controller(ability)
            case r.Fizzled(item, by_condition):
                why = "its condition no longer holds" if by_condition else "it has no legal target left"
                return f"{self._stack_name(item)} does nothing: {why}", None
            case r.AbilityCountered(item):
                return f"{self._stack_name(item)} is countered", None
            case r.ManaAdded(player, source, kinds, automatic=False):
                return f"{name(player)} adds {braced(kinds) or 'no mana'} with {name(source)}", player
            case r.AgreedToPay(player, source, mana):
                return f"{name(player)} pays {mana} for {name(source)}", player
            case r.DamageDealt(source, recipient, amount):
                life = f", now at {self._life_after(time, record, recipient)}" if recipient in world.players else ""
                return f"{name(source)} deals {amount} damage to {name(recipient)}{life}", None
            case r.DamagePrevented(source, recipient, amount):
                return f"{amount} damage from {name(source)} to {name(recipient)} is prevented", None
            case r.LifeChanged(player, amount, False):
                change = f"{'gains' if amount > 0 else 'loses'} {abs(amount)} life"
                return f"{name(player)} {change}, now at {self._life_after(time, record, player)}", player
            case r.CountersChanged(on, kind, amount):
                counters = counted(abs(amount), f"{kind} counter")
                return f"{name(on)} {'gets' if amount > 0 else 'loses'} {counters}", None
            case r.Attached(attachment, host):
                return f"{name(attachment)} is {f'attached to {name(host)}' if host else 'unattached'}", None
            case r.EffectBegan(effect):
                shield = world.shield.get(effect, time)
                text = shield_text(self._moment, shield) if shield else effect_text(self._moment, effect)
                return text, None
            case r.UntapDenied(permanents):
                return f"{self._names(permanents)} will miss an untap step", None
            case r.Regenerated(permanent):
                return f"{name(permanent)} regenerates", None
            case r.Shuffled(player) if world.records.of(r.TurnBegan, 0, time):
                return f"{name(player)} shuffles", player
            case r.LookedAt(player, _, True):
                return f"{name(player)} searches their library", player
            case r.Scried(player, top, bottom):
                return f"{name(player)} scries: {top} on top, {bottom} to the bottom", player
            case r.Revealed(player, cards):
                return f"{name(player)} reveals {self._names(cards) if cards else 'no cards'}", player
            case r.DrawFailed(player):
                return f"{name(player)} has no card to draw", player
            case r.PlayerLost(player, reason):
                return f"{name(player)} {reason}, and so loses the game", player
        return None

    def _life_after(self, time: Time, record: r.Record, player: Entity) -> int:
        """Of changes that come all at once, each line shows the total so far."""
        life = self._world.life.get(player, time - 1) or 0
        for _, other in self._world.records.during(time, time):
            match other:
                case r.DamageDealt(recipient=recipient, amount=amount) if recipient == player:
                    life -= amount
                case r.LifeChanged(changed, amount, False) if changed == player:
                    life += amount
            if other is record:
                break
        return life

    def _moves(self, time: Time, moves: list[r.Moved]) -> Iterator[_Line]:
        alike = defaultdict(list)
        for move in moves:
            entered_under = self._world.permanent.get(move.new, time)
            player = entered_under or self._moment.controller(move.old)
            alike[move.cause, move.origin, move.zone, player].append(move)
        for (_, _, _, player), group in alike.items():
            if text := self._move(time, group, self._name(player)):
                yield text, player

    def _move(self, time: Time, group: list[r.Moved], player: str) -> str | None:
        world, move, many = self._world, group[0], len(group) > 1
        seen = all(knows(world, self._viewer, each.new, time) for each in group)
        names = (
            self._names(each.old if each.origin else each.new for each in group)
            if seen
            else counted(len(group), "card")
        )
        is_, s = ("are", "") if many else ("is", "s")
        match move.cause, move.origin, move.zone:
            case (r.Cause.CAST | r.Cause.DEALT, _, _) | (r.Cause.RESOLVED, _, Zone.GRAVEYARD):
                return None
            case r.Cause.DRAWN, _, _:
                return f"{player} draws {names}"
            case r.Cause.PLAYED, _, _:
                return f"{player} plays {names}{' tapped' * bool(world.tapped.get(move.new, time))}"
            case r.Cause.CREATED, _, _:
                return f"{player} creates {names if many else with_article(names)}"
            case r.Cause.DISCARDED | r.Cause.MILLED | r.Cause.SACRIFICED, _, _:
                does = {r.Cause.DISCARDED: "discards", r.Cause.MILLED: "mills", r.Cause.SACRIFICED: "sacrifices"}
                return f"{player} {does[move.cause]} {names}"
            case r.Cause.COUNTERED, _, _:
                return f"{names} {is_} countered"
            case _, Zone.BATTLEFIELD, Zone.GRAVEYARD:
                died = all("Creature" in self._moment.face(each.old).types for each in group)
                return f"{player}'s {names} {f'die{s}' if died else f'{is_} put into the graveyard'}"
            case _, _, Zone.BATTLEFIELD:
                return f"{names} enter{s}{self._manner_of_entering(time, move)}"
            case _, _, Zone.EXILE:
                return f"{names} {is_} exiled"
            case _, Zone.HAND, Zone.LIBRARY:
                return f"{player} puts {names} on the bottom of their library"
            case _, Zone.LIBRARY, Zone.HAND:
                return f"{player} puts {names} into their hand"
        owner = self._name(world.identity[move.new].owner)
        if move.zone is Zone.HAND:
            return f"{names} return{s} to {owner}'s hand"
        return f"{names} {is_} put {'on top of' if move.zone is Zone.LIBRARY else 'into'} {owner}'s {move.zone}"

    def _manner_of_entering(self, time: Time, move: r.Moved) -> str:
        world = self._world
        copy, attachment = world.copy_of.get(move.new, time), world.attachment.get(move.new, time)
        counters = [counted(count, f"{kind} counter") for kind, count in world.counters.get(move.new, time) or ()]
        manner = (
            world.tapped.get(move.new, time) and " tapped",
            copy and f" as a copy of {copy.name}",
            attachment and f" attached to {self._name(attachment.host)}",
            counters and f" with {listed(counters)}",
        )
        return "".join(str(part) for part in manner if part)

    def _choices(self, entity: Entity) -> str:
        item = self._world.on_stack.latest(entity).value
        context, face = item.context, self._moment.face(item.context.source)
        targets = sum(context.targets, ()) if item.instructions.targets[item.mode] else ()
        has_x = context.x or (entity == context.source and face.cost and face.cost.xs)
        choices = (
            len(item.instructions.modes) > 1 and f" (mode {item.mode + 1})",
            has_x and f" with X={context.x}",
            targets and f", targeting {self._names(targets)}",
        )
        return "".join(str(choice) for choice in choices if choice)

    def _stack_name(self, item: Entity) -> str:
        return self._name(item) if item in self._world.identity else f"{self._name(item)}'s ability"

    def _name(self, entity: Entity) -> str:
        return name_of(self._moment, entity)

    def _names(self, entities: Iterable[Entity]) -> str:
        counts = Counter(map(self._name, entities))
        return listed(
            name if count == 1 else f"{count} {name}{'s' * name.endswith(' Token')}" for name, count in counts.items()
        )
