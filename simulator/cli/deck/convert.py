"""`mtgsim deck convert`"""

import click

from simulator.cli.deck.show import report_reading

FILE_FORMATS = [
    "text",
    "arena",
    "mtgo",
    "dek",
    "moxfield",
    "archidekt",
    "csv",
    "forge",
    "xmage",
    "cockatrice",
    "dec",
    "mwdeck",
    "precon",
]
"""The keys of `decks.writing.WRITERS`, which is too slow to import for `--help`."""
_ALSO = {
    "txt": "text",
    "mtga": "arena",
    "mtgo-txt": "mtgo",
    "mtgo-dek": "dek",
    "archidekt-txt": "archidekt",
    "forge-dck": "forge",
    "xmage-dck": "xmage",
    "cod": "cockatrice",
    "cockatrice-cod": "cockatrice",
    "precon-txt": "precon",
}


class _FileFormat(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        word = value.lower().lstrip(".")
        return super().convert(_ALSO.get(word, word), param, ctx)


@click.command("convert")
@click.argument("deck")
@click.option("--to", "file_format", type=_FileFormat(FILE_FORMATS), required=True, help="The file format to write.")
def command(deck: str, file_format: str) -> None:
    """Print a decklist in another file format.

    What that format can't hold is named on standard error. `text` holds everything.
    """
    from simulator.decks.reading import read_decklist
    from simulator.decks.writing import losses, write_decklist

    decklist = read_decklist(deck)
    written = write_decklist(decklist, file_format)
    click.echo(written.encode(), nl=False)
    if lost := losses(decklist, written):
        click.echo(f"mtgsim: the {file_format} format doesn't keep: {'; '.join(lost)}", err=True)
    report_reading(decklist)
