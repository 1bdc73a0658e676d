"""Finds scenarios: in files and folders, and among the built-in ones."""

import os
from collections.abc import Sequence
from pathlib import Path

from simulator.inputs.errors import InputError, Place, did_you_mean
from simulator.inputs.folders import bundled
from simulator.inputs.strict_yaml import Yaml, read_documents, yaml_files

_MOST_LISTED = 40


def scenario_files(path: str) -> list[Path]:
    """A file, the files under a folder, or built-in ones by name. `all` is those that need no import."""
    root = bundled("scenarios")
    builtin = {each.stem: each for each in sorted(root.rglob("*"), reverse=True)} | {"all": root}
    found = Path(path) if os.path.lexists(path) else builtin.get(path)
    if found is None:
        raise InputError(f"no such file or built-in scenario{did_you_mean(path, builtin)}", Place(path))
    files = yaml_files(found.rglob("*")) if found.is_dir() else [found]
    if path == "all" and found is root:
        files = [file for file in files if not needs_import(file)]
    if not files:
        raise InputError("holds no .yaml file", Place(path))
    return files


def needs_import(file: Path) -> bool:
    """Whether it is one of the built-in files whose cards come from the catalog."""
    return file.resolve().parent == (bundled("scenarios") / "imported").resolve()


def scenario_documents(file: Path) -> list[Yaml]:
    if not (documents := read_documents(file)):
        raise InputError("holds no scenario", Place(str(file)))
    return documents


def name_of(document: Yaml) -> str:
    name = document.value.get("name") if isinstance(document.value, dict) else None
    return name.value if name and isinstance(name.value, str) else str(document.place)


def one_document(paths: Sequence[str], name: str | None) -> Yaml:
    """The only scenario in the paths, or the only one that has the name or a part of it."""
    documents = [each for path in paths for file in scenario_files(path) for each in scenario_documents(file)]
    fitting = documents
    if name is not None:
        exact = [each for each in documents if name_of(each) == name]
        fitting = exact or [each for each in documents if name.lower() in name_of(each).lower()]
    if len(fitting) == 1:
        return fitting[0]
    names = [name_of(each) for each in fitting or documents]
    listing = "".join(f"\n  {each}" for each in names[:_MOST_LISTED])
    listing += f"\n  and {len(names) - _MOST_LISTED} more" * (len(names) > _MOST_LISTED)
    cause = f"{len(fitting)} scenarios fit" if fitting else f"no scenario is named {name!r}"
    raise InputError(f"{cause}; pick one with --name, by any part of its name:{listing}")
