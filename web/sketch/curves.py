"""How the numbers of a layout follow one side of the screen, as a few straight pieces each."""

from collections.abc import Callable, Iterator, Sequence

Point = tuple[int, float]
Curve = tuple[Point, ...]

TOLERANCE = 0.6
"""In layout units."""
LONGEST_UNTRIED = 250


def _off_line(start: Point, point: Point, end: Point) -> float:
    return abs(start[1] + (end[1] - start[1]) * (point[0] - start[0]) / (end[0] - start[0]) - point[1])


def _lengths(numbers: Callable[[int], Sequence[float]], low: int, high: int) -> Iterator[int]:
    """Those after `low` between which all the numbers run straight."""
    tried = low, (middle := (low + high) // 2), high
    points = (zip(tried, each, strict=True) for each in zip(*map(numbers, tried), strict=True))
    if middle > low and (
        high - low > LONGEST_UNTRIED or any(_off_line(*each) > TOLERANCE for each in points)
    ):
        yield from _lengths(numbers, low, middle)
        yield from _lengths(numbers, middle, high)
    else:
        yield high


def _simplified(curve: Curve) -> Curve:
    error, at = max((_off_line(curve[0], point, curve[-1]), at) for at, point in enumerate(curve))
    if error <= TOLERANCE:
        return curve[0], curve[-1]
    return _simplified(curve[: at + 1]) + _simplified(curve[at:])[1:]


def changes(numbers: Callable[[int], Sequence[float]], low: int, usual: int, high: int) -> list[Curve]:
    """For each number: how far it is, at any length, from what it is at the usual one."""
    lengths = low, *_lengths(numbers, low, usual), *_lengths(numbers, usual, high)
    return [
        _simplified(tuple(zip(lengths, (round(value - base, 1) for value in values), strict=True)))
        for base, *values in zip(numbers(usual), *map(numbers, lengths), strict=True)
    ]
