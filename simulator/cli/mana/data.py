"""The JSON of `mtgsim mana`. Its keys are documented, so they are all spelled out here."""

from simulator.cli.mana.findings import Findings
from simulator.lab.mana.advice import Advice
from simulator.lab.mana.analysis import Analysis
from simulator.lab.mana.curve import OnCurve
from simulator.lab.mana.estimates import Estimate
from simulator.lab.mana.lands import LandCounts
from simulator.lab.mana.optimize import Optimum, Trial, best_of, near_best

Data = dict[str, object]


def as_data(findings: Findings) -> Data:
    analysis = findings.analysis
    data: Data = {"runs": analysis.runs, "seed": analysis.seed, "setting": analysis.setting.description}
    data |= _analysis(analysis) | {"unknown": analysis.deck.unknown}
    if findings.without_mulligans:
        data["without_mulligans"] = _lands(findings.without_mulligans)
    if findings.swapped:
        data["swapped"] = _analysis(findings.swapped)
    if findings.advice:
        data["advice"] = _advice(findings.advice)
    if findings.optimum:
        data["optimize"] = _optimum(findings.optimum)
    return data


def _analysis(analysis: Analysis) -> Data:
    spells: Data = {"spells": [_spell(each) for each in analysis.spells]} if analysis.spells else {}
    return _lands(analysis) | spells | {"ignored": analysis.deck.ignored}


def _lands(analysis: Analysis) -> Data:
    risks = {name: _figure(risk.simulated, risk.exact) for name, risk in analysis.risks.items()}
    return {"simulated": _counts(analysis.simulated), "exact": analysis.exact and _counts(analysis.exact), **risks}


def _counts(counts: LandCounts) -> Data:
    sizes = {str(size): share for size, share in counts.hand_sizes.items()}
    return {"hand_sizes": sizes, "lands_by_draw": counts.lands_by_draw}


def _figure(simulated: Estimate, exact: float | None = None) -> Data:
    return {"simulated": simulated.value, "interval": [simulated.low, simulated.high], "exact": exact}


def _spell(each: OnCurve) -> Data:
    chance = each.chance
    return {
        "name": each.spell.name,
        "cost": each.spell.printed_cost,
        "turn": each.turn,
        "commander": each.commander,
        "on_curve": _figure(chance.simulated, chance.exact),
        "given_lands": chance.given_lands and _figure(chance.given_lands, chance.exact_given_lands),
    }


def _advice(advice: Advice) -> Data:
    return {
        "keep": advice.keep,
        "close": advice.close,
        "bottom": advice.keeping[0].bottom,
        "turns": advice.turns,
        "keeping": [{"bottom": way.bottom, "mana_spent": _figure(way.mana_spent)} for way in advice.keeping],
        "mulligan": _figure(advice.mulligan),
    }


def _optimum(optimum: Optimum) -> Data:
    return {"turns": optimum.turns, "land_counts": _trials(optimum.land_counts), "splits": _trials(optimum.splits)}


def _trials(trials: list[Trial]) -> list[Data]:
    return [
        {"lands": trial.lands}
        | ({"basics": trial.basics} if trial.basics else {})
        | {"mana_spent": _figure(trial.mana_spent), "best": trial is best_of(trials)}
        | {"near_best": trial in near_best(trials)}
        for trial in trials
    ]
