"""The text of `mtgsim mana`."""

from rich.text import Text

from simulator.cli._figures import Page, card_list, percent
from simulator.cli.mana.choices import show_advice, show_optimum
from simulator.cli.mana.findings import Findings
from simulator.lab.mana.analysis import Analysis
from simulator.lab.mana.estimates import Estimate, difference
from simulator.lab.mana.lands import LandCounts

_Row = list[str | Text]
_SEEN_ENOUGH = 0.0005
_CELL = 6


def show(findings: Findings, warning: str | None) -> None:
    page, analysis = Page(), findings.analysis
    _introduce(page, analysis)
    if findings.advice:
        show_advice(page, findings.advice)
    elif findings.optimum:
        show_optimum(page, findings.optimum)
    elif findings.swapped:
        _show_swap(page, analysis, findings.swapped)
    else:
        _show_opening(page, analysis, findings.without_mulligans)
        _show_draws(page, analysis)
        _show_risks(page, analysis, findings.without_mulligans)
        _show_spells(page, analysis)
    if analysis.deck.spells:
        ignored = analysis.deck.ignored | (findings.swapped.deck.ignored if findings.swapped else {})
        page.line("")
        page.line("Leaves out the opponent, card draw, scrying and life totals.", "dim")
        if ignored:
            page.line(f"Mana effects ignored, in whole or in part (--json has the text): {'; '.join(ignored)}.")
    if warning:
        page.line(warning, "yellow")


def _introduce(page: Page, analysis: Analysis) -> None:
    deck, setting = analysis.deck, analysis.setting
    counted = f": {deck.size} cards with {deck.land_count} lands (counted)" if deck.spells or deck.unknown else ""
    page.line(deck.name + counted, "bold")
    if counted:
        page.line(f"Lands: {card_list({land.name: deck.counts[land] for land in deck.lands})}", "dim")
    if deck.helpers:
        page.line(f"Other mana: {card_list({card.name: deck.counts[card] for card in deck.helpers})}", "dim")
    page.line(f"{setting.description[0].upper()}{setting.description[1:]}.")
    if setting.multiplayer:
        page.line("The first mulligan is free and you draw on turn one; --two-player changes that.")
    if analysis.exact is None:
        page.line("These mulligans look at more than the number of lands, so there are no exact figures.")
    page.line(f"{analysis.runs:,} games with seed {analysis.seed}; ± marks a 95% interval.")


def _show_opening(page: Page, analysis: Analysis, without: Analysis | None) -> None:
    shares = analysis.simulated.lands_by_draw[0]
    page.heading("Lands in the kept hand")
    rows: list[_Row] = [
        [
            str(lands),
            _interval(analysis.estimate(share)),
            percent(analysis.exact.lands_by_draw[0][lands] if analysis.exact else None),
            *([percent(without.exact.lands_by_draw[0][lands])] if without and without.exact else []),
            page.bar(share / max(shares)),
        ]
        for lands, share in enumerate(shares)
    ]
    page.table(["Lands", "Simulated", "Exact", *["No mulligans, exact"] * bool(without), ""], rows)
    if len(sizes := analysis.simulated.hand_sizes) > 1:
        page.heading("Cards in the kept hand")
        exact = analysis.exact.hand_sizes if analysis.exact else {}
        rows = [
            [str(size), _interval(analysis.estimate(share)), percent(exact.get(size)), page.bar(share)]
            for size, share in sizes.items()
        ]
        page.table(["Cards", "Simulated", "Exact", ""], rows)


def _show_draws(page: Page, analysis: Analysis) -> None:
    if not analysis.draws:
        return
    widest = 100 * analysis.estimate(0.5).margin
    page.heading("At least this many lands seen, by draw", f"%; simulated ±{widest:.1f} at most")
    kinds = {"simulated": analysis.simulated, **({"exact": analysis.exact} if analysis.exact else {})}
    last = analysis.simulated.lands_by_draw[-1]
    first = (analysis.setting.opener or 0) + 1
    counts = [lands for lands in range(first, len(last)) if sum(last[lands:]) >= _SEEN_ENOUGH]
    room = max(1, (page.width - 15) // (_CELL + 1))
    for start in range(0, min(len(counts), room) if analysis.draws < 10 else len(counts), room):
        shown = counts[start : start + room]
        rows = [
            [str(draw) if kind == "simulated" else "", kind, *(_at_least(each, draw, lands) for lands in shown)]
            for draw in range(analysis.draws + 1)
            for kind, each in kinds.items()
        ]
        styled = [[Text(cell, "dim" if row[1] == "exact" else "") for cell in row] for row in rows]
        page.table(["Draw", "", *(f"{lands}+" for lands in shown)], styled)


def _at_least(counts: LandCounts, draw: int, lands: int) -> str:
    share = sum(counts.lands_by_draw[draw][lands:])
    return f"{100 * share:.1f}" if share else ""


def _show_risks(page: Page, analysis: Analysis, without: Analysis | None) -> None:
    if analysis.risks:
        page.heading("Screw and flood")
        rows = [
            [f"{name.capitalize()}: {risk.meaning}", _interval(risk.simulated), percent(risk.exact)]
            + ([percent(without.risks[name].exact)] if without else [])
            for name, risk in analysis.risks.items()
        ]
        page.table(["", "Simulated", "Exact", *["No mulligans, exact"] * bool(without)], rows)


def _show_spells(page: Page, analysis: Analysis) -> None:
    if not analysis.spells:
        return
    page.heading("Castable on curve", "if you hold it, and play your lands for it")
    rows: list[_Row] = [
        [
            each.spell.name + " (commander)" * each.commander,
            each.spell.printed_cost.replace("}{", " ").strip("{}"),
            str(each.turn),
            _interval(each.chance.simulated),
            percent(each.chance.exact),
            _interval(each.chance.given_lands),
            page.bar(each.chance.simulated.value, 8),
        ]
        for each in analysis.spells
    ]
    page.table(["Spell", "Cost", "Turn", "Simulated", "Exact", "Given lands", ""], rows, left=(0, 1))
    page.line("Given lands: simulated, in the games that drew as many lands as the spell costs.", "dim")


def _show_swap(page: Page, before: Analysis, after: Analysis) -> None:
    page.heading(f"After the swap: {after.deck.size} cards with {after.deck.land_count} lands", "counted")
    rows = [
        [f"{name.capitalize()}: {risk.meaning}", *_exactly(risk.exact, after.risks[name].exact)]
        if risk.exact is not None
        else [f"{name.capitalize()}: {risk.meaning}", *_compared(risk.simulated, after.risks[name].simulated)]
        for name, risk in before.risks.items()
        if name in after.risks
    ]
    page.table(["", "Before", "After", "Change", ""], rows)
    page.heading("Castable on curve")
    old, new = ({each.spell: each.chance for each in side.spells} for side in (before, after))
    rows = []
    for spell in sorted(old | new, key=lambda spell: (spell.cost.mana, spell.name)):
        was, now = old.get(spell), new.get(spell)
        if was and now and was.exact is not None and now.exact is not None:
            rows.append([spell.name, *_exactly(was.exact, now.exact)])
        else:
            rows.append([spell.name, *_compared(was.simulated if was else None, now.simulated if now else None)])
    page.table(["", "Before", "After", "Change", ""], rows)


def _exactly(before: float, after: float | None) -> list[str]:
    return [percent(before), percent(after), "" if after is None else f"{100 * (after - before):+.1f}", "exact"]


def _compared(before: Estimate | None, after: Estimate | None) -> list[str]:
    change = difference(after, before) if before and after else None
    text = f"{100 * change.value:+.1f} ±{100 * change.margin:.1f}" if change else ""
    return [_interval(before), _interval(after), text, "simulated"]


def _interval(estimate: Estimate | None) -> str:
    return f"{estimate.value:.1%} ±{100 * estimate.margin:.1f}" if estimate else "-"
