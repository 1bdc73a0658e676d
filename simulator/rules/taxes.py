"""508.1j, 509.1f: paying to attack or block."""

from msgspec.structs import replace

from simulator.language.costs import Cost
from simulator.language.shorthand import added
from simulator.model.components import Context
from simulator.model.world import World
from simulator.protocol.answers import Chosen
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.costs import why_unpayable
from simulator.queries.layers import present
from simulator.queries.wallet import LIFE_FOR_A_SYMBOL
from simulator.rules.events import Ask, Event, Next, Resumption
from simulator.rules.paying import Pay


class PayTax(Event, frozen=True):
    """The player says how many Phyrexian symbols they pay with life (107.4f). If they can't pay, it is refused."""

    cost: Cost
    context: Context
    then: Resumption

    def run(self, world: World) -> Next:
        symbols = sum(pip[-1] == "P" for pip in self.cost.pay.mana.pips)
        counts = range(symbols + 1) if symbols else ()
        able = [n for n in counts if not why_unpayable(present(world), self._with_life_for(n), self.context)]
        if len(able) < 2:
            return Pay(self.cost, self.context, self.then)
        choices = tuple(Option(str(n), f"life for {n}, mana for {symbols - n}") for n in able)
        return Ask(Choose(self.context.controller, Topic.COST, f"Choose how to pay {self.cost.pay}", choices), self)

    def answered(self, world: World, answer: Chosen) -> Next:
        return Pay(self._with_life_for(int(answer.values[0])), self.context, self.then)

    def _with_life_for(self, count: int) -> Cost:
        mana = self.cost.pay.mana
        either = [pip[:-1] for pip in mana.pips if pip[-1] == "P"]
        pips = (*(pip for pip in mana.pips if pip[-1] != "P"), *either[count:])
        cost = replace(self.cost, pay=replace(self.cost.pay, mana=replace(mana, pips=pips)))
        return added(cost, Cost(life=LIFE_FOR_A_SYMBOL * count))
