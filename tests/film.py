"""Films three stages' proofs as the app plays them, side by side, for the README."""

import os
from pathlib import Path

import pygame
from PIL import Image

from game.cli.journey import proof_of
from game.journey.book import stage
from game.rules.playback import Playback
from tests.app.phone import Phone
from tests.staging import stored

FILM = Path(__file__).parents[1] / "docs/play.webp"
SCENES = (("2-3", 15_000), ("3-6", 41_000), ("4-10", 16_000))
"""Each stage, and how far into it the film begins."""
PHONE, GAP = (360, 640, 0.65), 8
FRAME_MS, FRAMES = 70, 110


def frames_of(name, start_ms):
    phone = Phone(f"?stage={name}", stored(theme="dark", touch="gestures"), PHONE, frame_ms=FRAME_MS)
    phone.tap("play")
    phone.until("screen", "playing")
    screen = phone.app.stack.top
    screen._lesson = screen.note = screen.view.outline = None
    Playback(proof_of(stage(name)), screen.loop)
    phone.wait(start_ms)
    for _ in range(FRAMES):
        phone.wait(FRAME_MS)
        picture = phone.picture()
        yield Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def side_by_side(pictures):
    width, height = pictures[0].size
    whole = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    for place, picture in enumerate(pictures):
        whole.paste(picture, (place * (width + GAP), 0))
    return whole


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    first, *rest = map(side_by_side, zip(*[list(frames_of(*scene)) for scene in SCENES], strict=True))
    first.save(FILM, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, quality=45, method=5)
