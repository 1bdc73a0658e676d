"""Runs the simulations that `mtgsim mana` was asked for, and those that its plots need."""

import secrets
from pathlib import Path

import click
from msgspec import Struct
from msgspec.structs import replace

from simulator.cli.mana.options import Options, deck_from, hand_from, setting_from
from simulator.decks.decklist import Decklist
from simulator.decks.swaps import read_swap, swapped
from simulator.inputs.text import plain
from simulator.lab.mana.advice import Advice, advise
from simulator.lab.mana.analysis import Analysis, analyse_lands
from simulator.lab.mana.curve import on_curve
from simulator.lab.mana.deck import Deck
from simulator.lab.mana.goldfish import turns_for
from simulator.lab.mana.optimize import Optimum, optimize
from simulator.lab.mana.setting import Setting
from simulator.lab.mana.strategies import KARSTEN, KEEP_ALL

_RUNS, _SLOW_RUNS = 100_000, 20_000
_MANY_KINDS_OF_MANA_CARD = 15


class Findings(Struct, frozen=True):
    analysis: Analysis
    without_mulligans: Analysis | None = None
    swapped: Analysis | None = None
    advice: Advice | None = None
    optimum: Optimum | None = None


def find(options: Options, decklist: Decklist | None) -> Findings:
    deck = deck_from(decklist) if decklist else Deck.of_lands(options.cards or 0, options.lands or 0)
    changed = deck_from(swapped(decklist, read_swap(options.swap))) if decklist and options.swap is not None else None
    hand = None if options.hand is None else hand_from(options.hand, deck)
    setting = setting_from(options, deck)
    slow = not setting.strategy.by_lands or len(deck.lands) + len(deck.helpers) > _MANY_KINDS_OF_MANA_CARD
    runs = options.runs or (_SLOW_RUNS if slow else _RUNS)
    seed = secrets.randbits(32) if options.seed is None else options.seed % 2**64
    analysis = analyse_lands(deck, setting, options.draws, runs, seed)
    turns = options.turns or turns_for(deck)
    if hand:
        taken = replace(setting, mulligans_taken=options.mulligans or 0)
        return Findings(analysis, advice=advise(deck, taken, hand, turns, runs, seed))
    if options.optimize:
        return Findings(analysis, optimum=optimize(deck, setting, turns, runs, seed))
    if changed:
        after = analyse_lands(changed, setting_from(options, changed), options.draws, runs, seed)
        return Findings(_with_spells(analysis), swapped=_with_spells(after))
    compared = setting.bottom_counts != [0] and setting.opener is None
    return Findings(
        _with_spells(analysis), _varied(analysis, replace(setting, strategy=KEEP_ALL)) if compared else None
    )


def _with_spells(analysis: Analysis) -> Analysis:
    spells = on_curve(analysis.deck, analysis.setting, analysis.runs, analysis.seed) if analysis.deck.spells else []
    return replace(analysis, spells=spells)


def _varied(analysis: Analysis, setting: Setting) -> Analysis:
    if setting == analysis.setting:
        return analysis
    return analyse_lands(analysis.deck, setting, analysis.draws, analysis.runs, analysis.seed)


def plot(findings: Findings, folder: Path) -> None:
    from simulator.lab.mana import plots
    from simulator.lab.plotting import save

    analysis = findings.analysis
    deck, given = analysis.deck, analysis.setting
    figures = {"opening-lands": plots.opening_lands_plot(analysis), "lands-by-draw": plots.lands_by_draw_plot(analysis)}
    keep_all = replace(given, strategy=KEEP_ALL, opener=None)
    mulligans = replace(given, strategy=KARSTEN if given.bottom_counts == [0] else given.strategy, opener=None)
    figures["mulligans"] = plots.mulligans_plot(_varied(analysis, keep_all), _varied(analysis, mulligans))
    if given.opener is not None:
        figures["opener"] = plots.opener_plot(analysis)
    elif deck.land_count >= 2 and deck.size - deck.land_count >= 5:
        figures["opener"] = plots.opener_plot(_varied(analysis, replace(keep_all, opener=2)))
    for name, each in (("on-curve", analysis), ("on-curve-swapped", findings.swapped)):
        if each and each.spells:
            figures[name] = plots.on_curve_plot(each)
    if findings.optimum:
        figures["optimize"] = plots.optimum_plot(findings.optimum, analysis)
    save(figures, folder)
    click.echo(plain(f"Wrote to {folder}, as PNG and SVG: {', '.join(figures)}"), err=True)
