"""Moves that scripts and the puzzle's opponent have in common."""

from msgspec.structs import replace

from simulator.commands import answering
from simulator.commands import syntax as s
from simulator.commands.using import use
from simulator.game.game import Game
from simulator.protocol.answers import Pass, Refused
from simulator.protocol.decisions import Choose, ChooseNumber, DeclareAttackers, DeclareBlockers, Divide, Priority
from simulator.scenario.naming import ScenarioNames


def make_move(command: s.Command, game: Game, names: ScenarioNames) -> None:
    """Answer the game's decision with a command, or raise `Refused` and leave the game as it was."""

    def move() -> None:
        match command, decision := game.decision:
            case s.Use() as using, Priority(seat):
                # A scenario has no secrets, so it pays with the rest of the hand in mind.
                use(replace(using, spare_hand=True), seat, game, names, game.answer)
            case s.Attack() as attack, DeclareAttackers() as asked:
                game.answer(answering.attacks(attack, asked, names))
            case s.Block() as block, DeclareBlockers() as asked_to_block:
                game.answer(answering.blocks(block, asked_to_block, names))
            case s.Pick() as pick, Choose() | ChooseNumber() | Divide() as question:
                game.answer(answering.picked(pick, question, names))
            case s.PassPriority(), Priority():
                game.answer(Pass())
            case _:
                raise Refused("this is not the time for it" if decision else "the game is over")

    names.first_legal(move)
