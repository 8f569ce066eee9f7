"""The desktop host, fed real SDL events."""

import os
from itertools import pairwise

import pygame
import pytest

from game.app import App
from game.audio import music, sounds
from game.drafts.draft import LONGEST_TITLE
from game.drafts.link import read_draft, to_fragment
from game.host.desktop import DesktopHost
from game.host.desktop_audio import RATE, synthesise
from game.host.desktop_files import read_dropped_file, write_download
from game.host.protocol import Tone
from game.sharing import to_file
from tests.app.phone import RENDERERS
from tests.drafts.samples import SPIN
from tests.staging import careless, new_run
from web.languages.packs import folder_of


@pytest.fixture
def window(tmp_path, monkeypatch):
    """Runs the app's loop, posting what `script(app)` yields, a batch to a frame."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    # A whole tune takes seconds of a thread that outlives the test and slows the next ones.
    monkeypatch.setattr(music, "compose", lambda *which, compose=music.compose: compose(*which)[:2])
    monkeypatch.setattr(music, "TUNES", [tune._replace(seconds=1) for tune in music.TUNES])

    def run(script):
        host = DesktopHost(tmp_path)
        app = App(host)
        RENDERERS[host] = host.new_renderer()
        # Opening this window took the focus from those of earlier tests.
        pygame.event.clear()
        batches, frame = script(app), app.frame

        def next_frame(now):
            frame(now)
            for event in next(batches, [pygame.Event(pygame.QUIT)]):
                pygame.event.post(event)
            return True

        app.frame = next_frame
        host.run(app)
        return app.state()

    return run


def key(scancode):
    return [pygame.Event(kind, scancode=scancode, key=0, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def click(app, name):
    x, y, w, h = app.state()["controls"][name]
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [pygame.Event(kind, button=1, pos=(x + w / 2, y + h / 2)) for kind in kinds]


def button(number):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [pygame.Event(kind, button=number, instance_id=0) for kind in kinds]


def test_a_best_score_outlives_the_window(window):
    def play(app):
        yield click(app, "classic")
        while app.state()["screen"] == "playing":
            yield key(pygame.KSCAN_SPACE)

    def start(app):
        yield key(pygame.KSCAN_RETURN)

    ended = window(play)
    assert ended["screen"] == "over"
    assert window(start)["best"] == ended["score"] > 0


def test_a_gamepad_starts_and_steers_a_game_and_closing_keeps_it(window):
    columns = []

    def play(app):
        yield button(pygame.CONTROLLER_BUTTON_A)
        stick = [
            pygame.Event(pygame.CONTROLLERAXISMOTION, axis=0, value=value, instance_id=0)
            for value in (30000, 0)
        ]
        for events in ([], button(pygame.CONTROLLER_BUTTON_DPAD_LEFT), stick):
            yield events
            columns.append(app.state()["piece"][0][0])

    closed = window(play)
    assert [column - columns[0] for column in columns] == [0, -1, 0]
    reopened = window(lambda app: iter(()))
    assert (reopened["screen"], reopened["piece"]) == ("paused", closed["piece"])


class Joystick:
    """SDL's dummy driver has no devices. This one has no mapping, a hat, and a throttle that rests at -1."""

    def __init__(self, index):
        self.get_instance_id, self.get_numaxes, self.get_axis = lambda: 7, lambda: 2, lambda axis: -1.0


def test_an_unknown_joystick_steers_by_its_hat_and_pauses_when_it_is_pulled_out(window, monkeypatch):
    monkeypatch.setattr(pygame.joystick, "Joystick", Joystick)
    monkeypatch.setattr("game.host.desktop_gamepads.controller.is_controller", lambda index: False)
    columns = []

    def play(app):
        yield click(app, "classic")
        hat = [pygame.Event(pygame.JOYHATMOTION, instance_id=7, value=value) for value in ((1, 0), (0, 0))]
        for events in ([], [pygame.Event(pygame.JOYDEVICEADDED, device_index=0)], hat):
            yield events
            columns.append(app.state()["piece"][0][0])
        yield [pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=7)]
        columns.append(app.state()["screen"])

    window(play)
    assert columns == [columns[0], columns[0], columns[0] + 1, "paused"]


def test_windows_is_asked_for_real_pixels_before_the_display_starts(window, monkeypatch):
    monkeypatch.delenv("SDL_WINDOWS_DPI_SCALING", raising=False)
    seen, init = [], pygame.display.init
    monkeypatch.setattr(
        pygame.display, "init", lambda: (seen.append(os.environ["SDL_WINDOWS_DPI_SCALING"]), init())
    )
    assert window(lambda app: iter(()))["device"] == "keys"
    assert seen[0] == "1"


def test_a_dropped_replay_opens(window, tmp_path):
    run, path = careless(new_run("tumble")), tmp_path / "friend.txt"
    path.write_text(to_file(run.record), encoding="utf-16")

    def drop(app):
        yield [pygame.Event(pygame.DROPFILE, file=str(path))]
        while app.state()["screen"] == "waiting":
            yield []

    assert window(drop)["score"] == run.game.score
    assert "could not be read" in read_dropped_file(str(tmp_path / "missing")).text


def test_a_download_never_replaces_an_earlier_one(tmp_path, monkeypatch):
    monkeypatch.setattr("game.host.desktop_files.user_downloads_path", lambda: tmp_path)
    for text in ("one", "two"):
        write_download("a.json", text)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "a.json": "one",
        "a-2.json": "two",
    }


def test_a_tone_has_its_pitch_and_fades():
    samples = synthesise([Tone("sine", 0, 1, 220, 220, 0.5)], 1, pitch=2)
    half = samples[: RATE // 2]
    assert sum(a < 0 <= b for a, b in pairwise(half)) == pytest.approx(220, abs=1)
    assert max(samples[-500:]) < max(samples) / 100


@pytest.mark.slow
@pytest.mark.parametrize("name", sounds.VIBRATION_MS)
def test_effects_can_be_heard_and_do_not_clip(name):
    tones = sounds.effect(name)
    seconds = max(tone.start + tone.length for tone in tones)
    assert 2000 < max(map(abs, synthesise(tones, seconds))) < 30000


@pytest.mark.parametrize(("build", "code"), [(folder_of, "de"), (None, "en")])
def test_the_desktop_follows_the_systems_language(tmp_path, monkeypatch, build, code):
    monkeypatch.setenv("LANGUAGE", "nl:de_DE")
    host = DesktopHost(tmp_path, build)
    app = App(host)
    RENDERERS[host] = host.new_renderer()
    frame = app.frame

    def until_settled(now):
        frame(now)
        if app.state()["language"] != "en" or app.state()["message"]:
            pygame.event.post(pygame.Event(pygame.QUIT))
        return True

    app.frame = until_settled
    pygame.event.clear()
    host.run(app)
    assert app.state()["language"] == code


def paste():
    return [pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_V, key=pygame.K_v, mod=pygame.KMOD_CTRL)]


@pytest.fixture
def clipboard(monkeypatch):
    texts = []
    monkeypatch.setattr(pygame.scrap, "put_text", texts.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: texts[-1])
    return texts


def follow(app, *names):
    for name in names:
        while app.state()["screen"] == "waiting" or name in app.state()["guarded"]:
            yield []
        yield click(app, name)


def test_a_pasted_puzzle_is_given_a_typed_title_and_copied_as_a_link(window, clipboard):
    def play(app):
        clipboard.append("#" + to_fragment(SPIN))
        yield paste()
        yield key(pygame.KSCAN_SPACE)
        while app.state()["screen"] != "failed":
            yield []
        yield from follow(app, "maker", "title")
        clipboard.append("ö" * 100)
        backspace = pygame.Event(pygame.KEYDOWN, scancode=0, key=pygame.K_BACKSPACE, mod=0)
        yield [pygame.Event(pygame.TEXTINPUT, text="Spinx"), backspace, *paste()]
        yield from follow(app, "done", "send", "share")

    assert "Copied" in window(play)["message"]
    assert read_draft(clipboard[-1]).title == "Spin".ljust(LONGEST_TITLE, "ö")


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_a_finger_steers_and_a_window_that_is_left_pauses(window, event):
    columns = []

    def play(app):
        yield click(app, "classic")
        for kind, x in ((pygame.FINGERDOWN, 0.5), (pygame.FINGERMOTION, 0.1), (pygame.FINGERUP, 0.1)):
            columns.append(app.state()["piece"][0][0])
            yield [pygame.Event(kind, finger_id=1, x=x, y=0.3)]
        yield [pygame.Event(event)]
        columns.append(app.state()["screen"])

    window(play)
    assert columns[0] == columns[1] > columns[2] and columns[3] == "paused"
