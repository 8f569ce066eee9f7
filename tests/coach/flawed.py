"""Model-written players that each have one planted flaw, and the sound ones that they are made from."""

from random import Random

from game.coach.advice import finish
from game.coach.arena import search as arena
from game.coach.arena.adviser import advice_for
from game.coach.arena.bits import heights
from game.coach.well import search as well
from game.coach.well.bits import holes
from game.rules.bricks import charge
from game.rules.cascade import tap_command
from game.rules.setup import latest
from tests.benchmarks.coach_players import classic_commands, play

FLAWS = {
    "classic": ("", "buries", "never-holds", "wastes-presses"),
    "tumble": ("", "never-turns", "booms-early", "poor-turns", "misses-merges"),
}
PIECES = 100


def in_the_well(flaw, dice):
    """It sees one piece less far than the coach, so even the sound one disagrees with it."""

    def player(game):
        search = well.Stacking(position := well.Position.of(game))
        search.may_hold = flaw != "never-holds"
        _, choice, options = finish(search.plan(beam=(4,)))
        if flaw == "buries" and dice.random() < 0.2:
            choice = next((each for each in options if holes(each.board) > holes(position.board)), choice)
        commands = classic_commands(position, choice.move)
        fidget = dice.choice((("left", "right"), ("cw", "ccw"))) * (
            flaw == "wastes-presses" and dice.random() < 0.6
        )
        return commands[: choice.move.held] + fidget + commands[choice.move.held :]

    return player


def in_the_arena(flaw, dice):
    def player(game):
        position = arena.Position.of(game)
        best, options = finish(arena.best_plan(position, beam=(3, 2)))
        move, bombs = best.move, [cell for cell, brick in game.board.items() if charge(brick)]
        if flaw == "booms-early" and bombs:
            return [tap_command(bombs[0])]
        if flaw == "never-turns" and move.action in ("cw", "ccw"):
            return ["skip"]
        if flaw == "poor-turns" and move.action == "skip" and dice.random() < 0.25:
            return [dice.choice(("cw", "ccw"))]
        if flaw == "misses-merges" and move.action == "drop" and dice.random() < 0.5:
            move = next(
                (
                    each.move
                    for each in options
                    if max(heights(each.board, game.size)) <= game.size
                    and each.move.action == "drop"
                    and not each.first.first_merges
                ),
                move,
            )
        return advice_for(position, move, "").commands

    return player


def game_of(mode, flaw, seed):
    player = (in_the_arena if mode == "tumble" else in_the_well)(flaw, Random(seed))
    return play(latest(mode, seed), player, PIECES)[1]
