"""Classic as the screens meet it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.board.family import GOAL_ENDINGS, Coach, Family, Narrator
from game.board.view import BoardView
from game.graphics.theme import ALARM
from game.input.naming import Instruction
from game.language import later, phrase, tr, trn
from game.play.events import LoopEvent, Wasted
from game.play.loop import GameLoop
from game.play.steering import Steering
from game.rules.classic import WIDTH, Classic
from game.rules.position import StartPosition
from game.rules.record import Record
from game.run import Run
from game.settings import Settings
from game.text import words

if TYPE_CHECKING:
    from game.coach.advice import Advice

ENDINGS = GOAL_ENDINGS | {
    "blocked": (later("Game over"), later("The next piece had no room to appear")),
    "overflow": (later("Game over"), later("A block locked above the rim")),
    "rows": (later("Finished!"), later("All forty rows are cleared")),
    "time": (later("Time!"), later("The two minutes are up")),
}


def _wasted(count: int) -> str:
    return trn("{count} wasted press", "{count} wasted presses", count)


class ClassicFamily(Family[Classic]):
    endings = ENDINGS
    clears_title = phrase("Rows at once")
    clear_sizes = ("1", "2", "3", "4")
    chain_labels = later("Longest combo"), later("Combo")
    tips = (
        Instruction(later("Swipe to move"), later("The arrows move"), later("{left} and {right} move")),
        Instruction(later("Tap to turn"), later("The round arrows turn"), later("{cw} and {ccw} turn")),
        Instruction(later("Flick down to drop"), later("Drop lands it"), later("{drop} drops")),
    )
    tells_waste = False
    demo_position = StartPosition(("Z.........", "ZZ........", "LZSSTTT...", "LLLSSTJOO.", "IIIIJJJOO."))

    def view(self, game: Classic) -> BoardView:
        from game.classic.board import ClassicBoard

        return ClassicBoard(game)

    def steering(self, loop: GameLoop, settings: Settings) -> Steering:
        return Steering(loop, settings, WIDTH)

    def keep_count(
        self, loop: GameLoop, view: BoardView, settings: Settings, best: Callable[[], Record | None]
    ) -> None:
        from game.classic.finesse import Finesse
        from game.classic.splits import Splits

        loop.listeners.append(Splits(view, settings, best).listen)
        loop.listeners.append(Finesse(loop).listen)

        def point_out(event: LoopEvent) -> None:
            if (
                isinstance(event, Wasted)
                and self.tells_waste
                and view.shows_pace
                and not settings.finesse_cue
            ):
                view.effects.aside(_wasted(loop.run.notes["wasted"]), 15, ALARM, 700)

        loop.listeners.append(point_out)

    def feats(self, run: Run) -> list[str]:
        spins, chained, combos, perfect = run.game.player.feats.counts.values()
        wasted = run.notes.get("wasted", 0) * self.tells_waste
        lines = (
            (spins, trn("{count} T-spin", "{count} T-spins", spins)),
            (chained, trn("{count} back-to-back", "{count} back-to-backs", chained)),
            (combos, trn("{count} combo", "{count} combos", combos)),
            (perfect, trn("{count} perfect clear", "{count} perfect clears", perfect)),
            (wasted, _wasted(wasted)),
        )
        return [line for count, line in lines if count]

    def lead(self, game: Classic, other: Classic) -> int:
        return other.rows_to_go - game.rows_to_go if game.row_goal else super().lead(game, other)

    def gains(self, game: Classic, start: Classic) -> str:
        return words.rows(self.lead(game, start)) if game.row_goal else super().gains(game, start)

    def coach(self) -> Coach:
        from game.coach import classic

        return classic

    def narrator(self) -> Narrator:
        from game.classic import narrator

        return narrator

    def explain(self, advice: Advice) -> str:
        from game.board.wording import explain

        return explain(advice)

    def titled(self, title: str, option: int) -> str:
        return tr("{game} from level {level}", game=title, level=option) if option > 1 else title

    def progress(self, game: Classic) -> tuple[str, int]:
        return tr("Rows"), game.measure("rows")


class SprintFamily(ClassicFamily):
    tells_waste = True


class DigFamily(ClassicFamily):
    endings = ENDINGS | {"rows": (later("Finished!"), later("All the garbage is dug out"))}

    def shortfall(self, game: Classic) -> str:
        return trn("{count} row to go", "{count} rows to go", game.rows_to_go)
