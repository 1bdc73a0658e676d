"""phase-python's side of the comparison. Its seats are 0 and 1, which go by the IDs -1 and -2 here."""

from benchmarks.second_opinion.deals import SEATS, Deal, Dealer
from benchmarks.second_opinion.facts import of_player
from benchmarks.second_opinion.side import Side, Unmatched, X
from benchmarks.second_opinion.their_board import name_of, permanent, set_up

Action = tuple[str, dict | None]
PASS = ("PassPriority", None)
MOST_ANSWERS = 2000
_OF_CARDS = (
    "PayCost", "DiscardChoice", "DiscardToHandSize", "EffectZoneChoice", "SearchChoice", "ChooseFromZoneChoice",
    "RevealChoice", "ManifestDreadChoice", "ConniveDiscard",
)  # fmt: skip


class Theirs(Side):
    def __init__(self, deal: Deal, dealer: Dealer) -> None:
        super().__init__(deal.number)
        self._game = set_up(deal, dealer)
        self._answered = 0

    def label(self, thing: int) -> str:
        if thing < 0:
            return f"player {-thing}"
        found = self._game.object(thing)
        if found is None:
            raise Unmatched("a choice of an ability on their stack")
        whose = "controller" if found["zone"] in ("Battlefield", "Stack") else "owner"
        return f"{found[whose] + 1}'s {name_of(found)}"

    def state(self, thing: int) -> str:
        found = thing >= 0 and self._game.object(thing)
        return self._permanent(found) if found and found["zone"] == "Battlefield" else ""

    def facts(self) -> list[str]:
        game = self._game
        if self.is_over():
            winner = game.waiting_for()["data"]["winner"]
            return [f"the winner is {None if winner is None else winner + 1}"]
        found = list(map(self._permanent, game.battlefield()))
        for index, seat in enumerate(SEATS):
            player, exiled = game.player(index), [each for each in game.exile() if each["owner"] == index]
            cards = {"hand": game.hand(index), "graveyard": game.graveyard(index), "exile": exiled}
            zones = {zone: map(name_of, things) for zone, things in cards.items()}
            found += of_player(seat, player["life"], player["poison_counters"], len(player["library"]), **zones)
        return found

    def is_over(self) -> bool:
        return self._game.waiting_for()["type"] == "GameOver"

    def has_just_acted(self, seat: int) -> bool:
        return bool(self._game.stack()) and self._game.priority_player() == seat - 1

    def cast(self, seat: int, name: str) -> bool:
        ways = [each for each in self._actions(seat, "CastSpell") if self._name(each["object_id"]) == name]
        return bool(ways) and self._take(("CastSpell", ways[0]))

    def activate(self, seat: int, name: str) -> bool:
        ways = [each for each in self._actions(seat, "ActivateAbility") if self._is_ability_of(each, seat, name)]
        ways = [each for each in ways if each["source_id"] == self.ranked(way["source_id"] for way in ways)[0]]
        return bool(ways) and self._take(("ActivateAbility", ways[int(self.luck(name) * len(ways))]))

    def resolve(self) -> None:
        while self._game.stack() and not self.is_over():
            self._take(PASS)

    def next_main_phase(self) -> None:
        game = self._game
        start = game.turn, game.phase
        while not self.is_over() and ((game.turn, game.phase) == start or "Main" not in game.phase):
            self._take(PASS)

    def _name(self, thing: int) -> str:
        return self._game.object(thing)["name"]

    def _is_ability_of(self, way: dict, seat: int, name: str) -> bool:
        source = self._game.object(way["source_id"])
        if source["zone"] != "Battlefield" or self.label(source["id"]) != f"{seat}'s {name}":
            return False
        abilities = source["abilities"][way["ability_index"] :]
        return not abilities or abilities[0]["effect"]["type"] != "Mana"

    def _permanent(self, thing: dict) -> str:
        host = thing["attached_to"]
        return str(permanent(thing, host and self.label(_tagged(host))))

    def _actions(self, seat: int, kind: str) -> list[dict]:
        if self._game.priority_player() != seat - 1:
            self._take(PASS)
        return [each.data for each in self._game.actions() if each.kind == kind]

    def _take(self, action: Action) -> bool:
        self._try([action])
        while (asked := self._game.waiting_for())["type"] not in ("Priority", "GameOver"):
            self._try(self._answers(asked["type"], asked["data"]))
        return True

    def _try(self, actions: list[Action]) -> None:
        asked, self._answered = self._game.waiting_for(), self._answered + 1
        for kind, data in actions if self._answered < MOST_ANSWERS else ():
            try:
                self._game.apply(asked["data"]["player"], {"type": kind} | ({"data": data} if data else {}))
                return
            except (ValueError, RuntimeError):
                continue
        raise Unmatched(f"no answer fits their {asked['type']}")

    def _answers(self, kind: str, asked: dict) -> list[Action]:
        match kind:
            case "DeclareAttackers":
                open_to = asked.get("valid_attack_targets_by_attacker", {}).items()
                able = {int(attacker): {_tagged(each): each for each in defenders} for attacker, defenders in open_to}
                return [
                    (kind, {"attacks": [[a, able[a][d]] for a, d in pairs], "bands": []})
                    for pairs in self.attacks(able)
                ]
            case "DeclareBlockers":
                able = {int(blocker): attackers for blocker, attackers in asked["valid_block_targets"].items()}
                return [(kind, {"assignments": list(map(list, pairs))}) for pairs in self.blocks(able)]
            case "AssignCombatDamage":
                enough = {each["blocker_id"]: each["lethal_minimum"] for each in asked["blockers"]}
                given = self.shares(asked["total_damage"], enough, may_overflow=bool(asked.get("trample")))
                left = asked["total_damage"] - sum(given.values())
                return [(kind, {"assignments": list(map(list, given.items())), "trample_damage": left})]
            case "TargetSelection" | "TriggerTargetSelection":
                legal = {_thing(each): each for each in asked["selection"].get("current_legal_targets", ())}
                return [("ChooseTarget", {"target": legal.get(each)}) for each in (*self.ranked(legal), None)]
            case "DistributeAmong":
                targets = {_thing(each): each for each in asked["targets"]}
                given = self.shares(asked["total"], dict.fromkeys(targets, 1))
                return [(kind, {"distribution": [[target, given[each]] for each, target in targets.items()]})]
            case "ModeChoice" | "AbilityModeChoice":
                modes = set(range(asked["modal"]["mode_count"])) - set(asked.get("unavailable_modes", ()))
                return [
                    ("SelectModes", {"indices": self.favourite_modes(modes, max(asked["modal"]["min_choices"], 1))})
                ]
            case "ChooseXValue":
                return [("ChooseX", {"value": max(asked["min"], min(X, asked["max"]))})]
            case "OptionalCostChoice":
                kicks = asked["cost"]["type"] == "Kicker" and not asked["times_kicked"]
                return [("DecideOptionalCost", {"pay": pay}) for pay in (kicks, not kicks)]
            case "OptionalEffectChoice":
                return [("DecideOptionalEffect", {"accept": True})]
            case "UnlessPayment":
                return [("PayUnlessCost", {"pay": pay}) for pay in (True, False)]
            case "OrderTriggers":
                luck = [self.luck(each["source_name"]) for each in asked["triggers"]]
                return [(kind, {"order": sorted(range(len(luck)), key=luck.__getitem__)[::-1]})]
            case "ScryChoice" | "SurveilChoice":
                return [("SelectCards", {"cards": asked["cards"]})]
            case _ if kind in _OF_CARDS:
                cards = self.ranked(asked.get("cards", asked.get("choices")))
                return [("SelectCards", {"cards": cards[: asked.get("count", 1)]})]
            case "DamageSourceChoice":
                return [("ChooseDamageSource", {"source": self.ranked(asked["options"])[0]})]
            case "ProliferateChoice":
                return [("SelectTargets", {"targets": asked["eligible"]})]
            case "AlternativeCastChoice":
                return [("ChooseAlternativeCast", {"choice": {"type": "Normal"}})]
            case "NamedChoice" if len(asked["options"]) == 1:
                return [("ChooseOption", {"choice": asked["options"][0]})]
            case "WardSacrificeChoice":
                return [("SelectCards", {"cards": self.ranked(asked["permanents"])[:1]})]
            case "DigChoice":
                return [("SelectCards", {"cards": self.ranked(asked["selectable_cards"])[: asked["keep_count"]]})]
        raise Unmatched(f"their {kind}")


def _tagged(reference: dict) -> int:
    return _thing({reference["type"]: reference["data"]})


def _thing(reference: dict) -> int:
    ((kind, number),) = reference.items()
    return -number - 1 if kind == "Player" else number
