"""Runs scenario files, and says how each scenario went."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct

from simulator.inputs.errors import InputError, Place, did_you_mean
from simulator.inputs.folders import bundled
from simulator.inputs.strict_yaml import Yaml, read_documents
from simulator.language.library import UnknownCard
from simulator.protocol.views import View
from simulator.scenario.reader import read_scenario
from simulator.scenario.run import Run
from simulator.scenario.scenario import Failure


class Result(Struct, frozen=True):
    name: str
    status: Literal["pass", "fail", "unsupported", "error"]
    message: str = ""
    table: View | None = None
    """The game where it failed."""


def scenario_files(path: str) -> list[Path]:
    """A file, the files under a folder, or built-in ones by name. `all` is every built-in one."""
    root = bundled("scenarios")
    builtin = {"all": root} | {each.stem: each for each in sorted(root.rglob("*"))}
    found = Path(path) if Path(path).exists() else builtin.get(path)
    if found is None:
        raise InputError(f"no such file or built-in scenario{did_you_mean(path, builtin)}", Place(path))
    files = sorted([*found.rglob("*.yaml"), *found.rglob("*.yml")]) if found.is_dir() else [found]
    if not files:
        raise InputError("holds no .yaml file", Place(path))
    return files


def scenario_documents(file: Path) -> list[Yaml]:
    if not (documents := read_documents(file)):
        raise InputError("holds no scenario", Place(str(file)))
    return documents


def run_path(path: str) -> Iterator[Result]:
    """A file that can't be read is one error, and does not stop the rest."""
    try:
        files = scenario_files(path)
    except InputError as error:
        yield Result(path, "error", str(error))
        return
    for file in files:
        try:
            yield from map(run_document, scenario_documents(file))
        except InputError as error:
            yield Result(str(file), "error", str(error))


def name_of(document: Yaml) -> str:
    name = document.value.get("name") if isinstance(document.value, dict) else None
    return name.value if name and isinstance(name.value, str) else str(document.place)


def run_document(document: Yaml) -> Result:
    name = name_of(document)
    try:
        run = Run(read_scenario(document))
        for _ in run.lines():
            pass
    except Failure as failure:
        return Result(name, "fail", str(failure), run.all_seeing_view())
    except InputError as error:
        return Result(name, "unsupported" if isinstance(error, UnknownCard) else "error", str(error))
    return Result(name, "pass")
