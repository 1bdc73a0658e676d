"""The `mtgsim` command. Each subcommand is the `command` of one module or package, imported only when it is used."""

import gc
import importlib
import sys
from pathlib import Path

import click

from simulator.inputs.errors import InputError
from simulator.inputs.text import plain_lines

BAD_INPUT = 2


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*") if path.suffix in ("", ".py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(f"mtgsim: {plain_lines(str(error))}", err=True)
            sys.exit(BAD_INPUT)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mtgsim")
def main() -> None:
    """Magic: the Simulator. Learn with `mtgsim tutorial`, and play with `mtgsim launch`."""
    collect_seldom()


def collect_seldom() -> None:
    """Modules and a game's history are kept for good, so frequent collections would find nothing to free."""
    gc.set_threshold(50_000, 20, 100)
