"""The text of `mtgsim mana --hand` and `--optimize`."""

from rich.text import Text

from simulator.cli._figures import Page
from simulator.lab.mana.advice import CARD_WORTH, Advice
from simulator.lab.mana.estimates import Estimate
from simulator.lab.mana.optimize import FLAT, Optimum, Trial, best_of, near_best

_MOST_WAYS = 5
_MOST_SPLITS = 11
_BLIND_SPOT = "This values a spell only by its cost, so weigh what your cards do as well."


def show_advice(page: Page, advice: Advice) -> None:
    bottom = " and ".join(advice.keeping[0].bottom)
    verdict = "Keep" if advice.keep else "Mulligan"
    verdict += f", and put {bottom} on the bottom" if bottom and advice.keep else ""
    page.heading(f"{verdict}. It is close." if advice.close else f"{verdict}.", "estimated")
    ways = [
        (f"Keep, and bottom {' and '.join(way.bottom)}" if way.bottom else "Keep", way.mana_spent)
        for way in advice.keeping[:_MOST_WAYS]
    ] + [("Mulligan", advice.mulligan)]
    most = max(spent.value for _, spent in ways) or 1
    page.heading(f"Mana spent on spells so far, averaged over {advice.turns} turns", "simulated")
    page.table(["", "", ""], [[name, _mana(spent), page.bar(spent.value / most, 20)] for name, spent in ways])
    price = f"A mulligan costs a card, so the verdict asks it to gain {CARD_WORTH:.0%}."
    page.line("This mulligan is free." if advice.free else price)
    page.line(_BLIND_SPOT, "dim")


def show_optimum(page: Page, optimum: Optimum) -> None:
    page.heading(f"Objective: the most mana spent so far, averaged over {optimum.turns} turns", "simulated")
    page.line(f"{_BLIND_SPOT} It leaves out other uses of mana, which favour more lands.", "dim")
    flat = [trial.lands for trial in near_best(optimum.land_counts)]
    span = f"{flat[0]} to {flat[-1]} are" if len(flat) > 1 else "no other count is"
    page.heading(f"Best: {best_of(optimum.land_counts).lands} lands; {span} within {FLAT:.0%} of it")
    _show_trials(page, optimum.land_counts)
    if splits := optimum.splits:
        best = best_of(splits)
        basics = ", ".join(f"{count} {name}" for name, count in best.basics.items())
        page.heading(f"Best basics among {best.lands} lands: {basics}")
        page.line(f"{len(near_best(splits))} of the {len(splits)} splits tried are within {FLAT:.0%} of it.")
        leading = sorted(splits, key=lambda trial: -trial.mana_spent.value)[:_MOST_SPLITS]
        _show_trials(page, [trial for trial in splits if trial in leading or trial.current])


def _show_trials(page: Page, trials: list[Trial]) -> None:
    best = best_of(trials)
    top, low = best.mana_spent.value or 1, min(trial.mana_spent.value for trial in trials)
    floor = min(low, top * (1 - 5 * FLAT)) - top * FLAT / 4
    rows: list[list[str | Text]] = [
        [
            *map(str, trial.basics.values() or [trial.lands]),
            _mana(trial.mana_spent),
            "best" if trial is best else f"{trial.mana_spent.value / top - 1:+.1%}",
            page.bar((trial.mana_spent.value - floor) / (top - floor), 20 if len(trial.basics) < 3 else 8),
            "as now" * trial.current,
        ]
        for trial in trials
    ]
    page.table([*(best.basics or ["Lands"]), "Mana spent", "To best", "", ""], rows)


def _mana(spent: Estimate) -> str:
    return f"{spent.value:5.2f} ±{spent.margin:.2f}"
