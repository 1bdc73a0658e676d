"""The log: what happened, in plain English, as one seat or the public saw it."""

from collections.abc import Iterator
from itertools import groupby

from simulator.language.english.words import counted, listed
from simulator.language.mana import braced
from simulator.language.vocabulary import Zone
from simulator.model import records as r
from simulator.model.world import GAME, World
from simulator.protocol.views import LogLine
from simulator.queries.naming import decree_text, shield_text
from simulator.queries.zones import contents, is_face_down, zone_of
from simulator.temporal import Entity, Time
from simulator.views.by_hand import manual_lines
from simulator.views.movements import lines_of_moves
from simulator.views.table import effect_text
from simulator.views.telling import Line, Teller
from simulator.views.uses import ability_name

_PLAIN_DEEDS = {"connive": "connives", "explore": "explores", "level up": "gains a level", "phase in": "phases in"}
_DESIGNATIONS = ("harnessed", "monstrous", "prepared", "renowned", "saddled")
_KEYWORD_VERBS = {"cycling": "cycles", "plot": "plots", "suspend": "suspends", "unearth": "unearths"}
_NEVER_TOLD = frozenset(
    (r.StepBegan, r.ActionCompleted, r.StateChecked, r.AbilityResolved, r.RiderFollowed, r.BecameTarget)
)


def narrate(world: World, viewer: Entity | None, first: Time, last: Time) -> Iterator[LogLine]:
    for (time, kind), group in groupby(world.records.during(first, last), key=lambda e: (e[0], type(e[1]))):
        if kind in _NEVER_TOLD:
            continue
        records = [record for _, record in group]
        for text, seat in (*_Narrator(world, viewer, time).lines(records), *manual_lines(world, records)):
            stage = world.stage.at(GAME, time)
            yield LogLine(stage.turn if stage else 0, text, seat, heading=kind is r.TurnBegan)


class _Narrator(Teller):
    def lines(self, together: list[r.Record]) -> Iterator[Line]:
        """Records of one kind and time, of which some read better as one line."""
        if attacks := [each for each in together if isinstance(each, r.Attacked)]:
            player = attacks[0].player
            for defender in dict.fromkeys(each.defender for each in attacks):
                whom = f"{self.name(defender)} " * (self.world.is_multiplayer or defender not in self.world.players)
                attackers = self.names(each.creature for each in attacks if each.defender == defender)
                yield f"{self.name(player)} attacks {whom}with {attackers}", player
        elif blocks := [each for each in together if isinstance(each, r.Blocked)]:
            player = self.moment.controller(blocks[0].blocker)
            for attacker in dict.fromkeys(block.attacker for block in blocks):
                blockers = self.names(block.blocker for block in blocks if block.attacker == attacker)
                yield f"{self.name(player)} blocks {self.name(attacker)} with {blockers}", player
        elif moves := [each for each in together if isinstance(each, r.Moved)]:
            yield from lines_of_moves(self, moves)
        elif isinstance(together[0], r.TapChanged):
            if taps := [each for each in together if isinstance(each, r.TapChanged) and each.by_effect]:
                verb = ("become" if taps[1:] else "becomes") + (" tapped" if taps[0].tapped else " untapped")
                yield f"{self.names(each.permanent for each in taps)} {verb}", None
        else:
            yield from filter(None, map(self._line, together))

    def _line(self, record: r.Record) -> Line | None:
        world, time, name = self.world, self.time, self.name
        match record:
            case r.GameBegan(first) if time == 0:
                return f"{name(first)} plays first", first
            case r.TurnBegan(number, player):
                return f"Turn {number}: {name(player)}", player
            case r.HandDecided(player, kept):
                size = len(contents(world, Zone.HAND, player, time))
                return f"{name(player)} {f'keeps {size}' if kept else 'takes a mulligan'}", player
            case r.SpellCast(spell, player):
                what = "a face-down creature" if world.identity[spell].face_down else name(spell)
                return f"{name(player)} casts {what}{self._options(spell)}{self._choices(spell)}", player
            case r.AbilityActivated():
                return self._activation(record)
            case r.AbilityTriggered(ability):
                return f"{name(ability)} triggers{self._choices(ability)}", self.moment.controller(ability)
            case r.Fizzled(item, by_condition):
                why = "its condition no longer holds" if by_condition else "it has no legal target left"
                return f"{self._stack_name(item)} does nothing: {why}", None
            case r.AbilityCountered(item):
                return f"{self._stack_name(item)} is countered", None
            case r.ManaAdded(player, source, kinds, automatic=False):
                return f"{name(player)} adds {braced(kinds) or 'no mana'} with {name(source)}", player
            case r.Announced(player, source, what) if what:
                return f"{name(player)} {what} for {name(source)}", player
            case r.Performed():
                return self._deed(record)
            case r.Repositioned(player, count, place):
                where = {1: "on top of", -1: "on the bottom of"}.get(place, "into")
                return f"{name(player)} puts {counted(count, 'card')} {where} the library", player
            case r.AgreedToPay(player, source, cost):
                return f"{name(player)} pays {cost.pay} for {name(source)}", player
            case r.DamageDealt(source, recipient, amount):
                life = f", now at {self._life_after(time, record, recipient)}" if recipient in world.players else ""
                return f"{name(source)} deals {amount} damage to {name(recipient)}{life}", None
            case r.DamagePrevented(source, recipient, amount):
                return f"{amount} damage from {name(source)} to {name(recipient)} is prevented", None
            case r.LifeChanged(player, amount, False):
                change = f"{'gains' if amount > 0 else 'loses'} {abs(amount)} life"
                return f"{name(player)} {change}, now at {self._life_after(time, record, player)}", player
            case r.CountersChanged(on, kind, amount, entering=False):
                counters = counted(abs(amount), f"{kind} counter")
                total = dict(world.counters.at(on, time) or ()).get(kind, 0)
                now = f", now at {total}" * (kind in ("loyalty", "defense", "energy"))
                return f"{name(on)} {'gets' if amount > 0 else 'loses'} {counters}{now}", None
            case r.Attached(attachment, host):
                return f"{name(attachment)} is {f'attached to {name(host)}' if host else 'unattached'}", None
            case r.EffectBegan(effect):
                if shield := world.shield.at(effect, time):
                    return shield_text(self.moment, effect, shield), None
                if effect in world.decree.ever:
                    return decree_text(self.moment, effect), None
                affected = world.effect.latest(effect).value.affected
                called = Teller(world, self.viewer, time - 1).names(affected) if affected else None
                return effect_text(self.moment, effect, called), None
            case r.UntapDenied(permanents):
                return f"{self.names(permanents)} will miss an untap step", None
            case r.Regenerated(permanent):
                return f"{name(permanent)} regenerates", None
            case r.Shuffled(player) if world.records.of(r.TurnBegan, 0, time):
                return f"{name(player)} shuffles", player
            case r.LookedAt(player, cards, True):
                owners = dict.fromkeys(world.identity[card].owner for card in cards)
                whose = listed("their" if owner == player else f"{name(owner)}'s" for owner in owners) if cards else ""
                return f"{name(player)} searches {whose or 'an empty'} library", player
            case r.LookedAt(player, cards) if (
                player == self.viewer and cards and world.identity[cards[0]].owner != player
            ):
                return f"{name(player)} sees {self.names(sorted(cards, key=name))}", player
            case r.LookedAt(player, cards) if cards and (owner := world.identity[cards[0]].owner) != player:
                where = f"{name(owner)}'s {zone_of(world, cards[0])}"
                return f"{name(player)} looks at {counted(len(cards), 'card')} of {where}", player
            case r.Scried(player, top, gone, True):
                return f"{name(player)} surveils: {top} on top, {gone} to the graveyard", player
            case r.Scried(player, top, bottom):
                return f"{name(player)} scries: {top} on top, {bottom} to the bottom", player
            case r.Revealed(player, cards):
                return f"{name(player)} reveals {self.names(cards) if cards else 'no cards'}", player
            case r.DrawFailed(player):
                return f"{name(player)} has no card to draw", player
            case r.PlayerLost(player, reason):
                return f"{name(player)} {reason}, and so loses the game", player
            case r.PlayerLeft(player):
                return f"{name(player)} leaves the game, with all that they own", player
            case r.LeftTheGame(permanent) if is_face_down(world, permanent, time - 1):  # 708.9
                owner, card = world.identity[permanent].owner, world.identity[permanent].card
                return (f"{name(owner)}'s face-down permanent was {card.name}", owner) if card else None
        return None

    def _activation(self, record: r.AbilityActivated) -> Line | None:
        """A mana ability, and most special actions, show in what they lead to."""
        player, source = self.name(record.player), self.name(record.source)
        called = ability_name(record.ability, self.moment.face(record.source))
        choices = self._choices(record.on_stack) if record.on_stack else ""
        if called in _KEYWORD_VERBS:
            return f"{player} {_KEYWORD_VERBS[called]} {source}{choices}", record.player
        which = f"'s {called} ability" * (called not in ("", "equip"))
        return (f"{player} activates {source}{which}{choices}", record.player) if record.on_stack else None

    def _deed(self, done: r.Performed) -> Line | None:
        """Most deeds show in what they lead to."""
        player, subject = self.name(done.player), self.name(done.object) if done.object else ""
        if done.deed.startswith(("get ", "become ", "skip ", "end ", "unlock ")):
            verb, _, rest = done.deed.partition(" ")
            return f"{player} {verb}s {rest}", done.player
        if done.deed in _PLAIN_DEEDS or done.deed in _DESIGNATIONS:
            return f"{subject or player} {_PLAIN_DEEDS.get(done.deed, f'becomes {done.deed}')}", done.player
        before = Teller(self.world, self.viewer, self.time - 1).name(done.object) if done.object else ""
        choices = self._choices(done.object) if done.deed == "copy" and done.object else ""
        text = {
            "copy": f"{player} copies {subject}{choices}",
            "transform": f"{before} transforms into {subject}",
            "flip": f"{before} flips, and is {subject}",
            "phase out": f"{before} phases out",
            "turn face down": f"{before} is turned face down",
            "turn face up": f"{player} turns {subject} face up",
            "reveal a companion": f"{player} reveals {subject} as their companion",
            "play in vain": f"{player} plays {subject}, which stays where it is",
            "day": "It becomes day",
            "night": "It becomes night",
            "speed up": f"{player}'s speed increases",
            "proliferate": f"{player} proliferates",
        }.get(done.deed)
        return (text, done.player) if text else None

    def _life_after(self, time: Time, record: r.Record, player: Entity) -> int:
        """Of changes that come all at once, each line shows the total so far."""
        life = self.world.life.at(player, time - 1) or 0
        for _, other in self.world.records.during(time, time):
            match other:
                case r.DamageDealt(recipient=recipient, amount=amount) if recipient == player:
                    life -= amount
                case r.LifeChanged(changed, amount, False) if changed == player:
                    life += amount
            if other is record:
                break
        return life

    def _options(self, spell: Entity) -> str:
        options = self.world.on_stack.latest(spell).value.context.options
        how = [option for option in dict.fromkeys(options) if option != "other"]
        if not how or self.world.identity[spell].face_down:
            return ""
        return f" with {listed(how)}".replace("alternative", "an alternative cost").replace(
            "offered", "an offered cost"
        )

    def _choices(self, entity: Entity) -> str:
        item = self.world.on_stack.at(entity, self.time) or self.world.on_stack.latest(entity).value
        context, face = item.context, self.moment.face(item.context.source)
        targets = sum(context.targets, ()) if item.targets else ()
        has_x = context.x or (entity == context.source and face.cost and face.cost.xs)
        modes = ", ".join(str(mode + 1) for mode in context.modes)
        choices = (
            context.ability and context.ability.modal and f" (mode{'s' * (len(context.modes) > 1)} {modes or 'none'})",
            has_x and f" with X={context.x}",
            targets and f", targeting {self.names(targets)}",
        )
        return "".join(str(choice) for choice in choices if choice)

    def _stack_name(self, item: Entity) -> str:
        return self.name(item) if item in self.world.identity else f"{self.name(item)}'s ability"
