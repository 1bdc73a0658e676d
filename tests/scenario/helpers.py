"""Short ways to write a scenario, and to sit at a table with no terminals."""

import json

from simulator.inputs.strict_yaml import parse_documents
from simulator.scenario.reader import read_scenario
from simulator.scenario.results import run_document
from simulator.scenario.tables import table_at


def document(a="", b="", script=(), expect="", more=""):
    """The players are on lines 3 and 4, and the script starts on line 6. A step in braces is YAML."""
    steps = "".join(f"\n  - {step if step.startswith('{') else json.dumps(step)}" for step in script)
    text = f"name: case\nplayers:\n  A: {{{a}}}\n  B: {{{b}}}\nscript:{steps}\nexpect: {{{expect}}}\n{more}"
    return parse_documents(text, "case.yaml")[0]


def outcome(*parts, **named):
    result = run_document(document(*parts, **named))
    return result.status, result.message


def passes(*parts, **named):
    assert outcome(*parts, **named) == ("pass", "")


def fails(words, *parts, status="fail", **named):
    found, message = outcome(*parts, **named)
    assert found == status and words in message, (found, message)


def is_an_error(words, *parts, **named):
    fails(words, *parts, status="error", **named)


def illegal(line):
    return f"{{illegal: {json.dumps(line)}}}"


def check(expectations):
    return f"{{expect: {{{expectations}}}}}"


class Screens:
    def __init__(self):
        self.log, self.tables, self.told = [], [], []

    def show_table(self, frame):
        self.tables.append(frame)
        self.log += [line.text for line in frame.log]

    def show_seat(self, frame):
        self.seat = frame

    def tell(self, seat, text):
        self.told.append(text)


def sit_down(yaml, journal=None):
    table = table_at(read_scenario(yaml), {})
    table.screens = Screens()
    table.open(table.screens, journal)
    return table


def type_in(table, *lines):
    """Each line must be accepted. `...` is Enter until the stack is empty, or a question is asked."""
    for line in lines:
        while line == "..." and table.prompt.task.startswith("respond"):
            type_in(table, "")
        if line != "...":
            reply = table.submit(line).text
            assert not reply.startswith(("Refused", "Not ", "Which")), (line, reply, table.screens.log)
