"""pygame's __init__.py in the browser: the same names, for the modules that the runtime contains.

The original imports every pygame module and, through them, much of the standard library.
"""

from pygame import display, draw, font, transform
from pygame.base import *
from pygame.base import __version__
from pygame.color import Color
from pygame.constants import *
from pygame.font import Font
from pygame.rect import FRect, Rect
from pygame.surface import Surface
from pygame.window import Window
