"""The duel's part of the help page."""

from __future__ import annotations

from game.board.help import Guide, Rule
from game.language import later
from game.tumble.help import GUIDE as TUMBLE

_RULES = (
    Rule(
        "** ** **/rs rs rs",
        "right",
        "rc .. ..",
        later("A merge beside ice, or a blast, removes it. Turn the arena to dig out."),
    ),
)
_TIPS = (
    (
        "up",
        later(
            "Chains, booms and melted ice send ice to your rival. "
            "Long chains and a high streak send far more."
        ),
    ),
    ("warning", later("Snowflakes show the ice that lands after your next drop. Attacks block it.")),
    ("clock", later("After 90 seconds, attacks grow.")),
)
GUIDE = Guide(_RULES, _TIPS, TUMBLE.paint)
