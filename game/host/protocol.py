"""What the app and its host ask of each other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from pygame import Font
from pygame._sdl2.video import Renderer

from game.host.events import Display, HostEvent
from game.host.store import Archive, Store


class Tone(NamedTuple):
    """One note: it rises in 5 ms, then fades to nothing while its pitch glides. Times are in seconds."""

    wave: str
    start: float
    length: float
    hertz: float
    end_hertz: float
    gain: float


class ScreenInfo(NamedTuple):
    """What the world outside the canvas needs to know of the current screen."""

    title: str
    controls: list[dict[str, object]]
    focus: str
    backs: int
    """How many presses of Back lead to the menu."""
    in_play: bool
    awake: bool
    """Whether the display must stay on."""
    background: str
    language: str


class Pack(NamedTuple):
    """A language: its JSON, and where its fonts are."""

    text: str
    folder: str


class Client(Protocol):
    """The app, as a host sees it."""

    def handle(self, event: HostEvent) -> bool:
        """True if the event was used, so the browser should not act on it too."""

    def frame(self, now: int) -> bool:
        """Draw if anything changed. False means that no frame is needed until the next event."""

    @property
    def thinks(self) -> bool:
        """Whether there is work to do between frames, which a slow GPU must not hold up."""

    def think(self) -> bool:
        """A few milliseconds of it. False means that a frame comes next."""

    def state(self) -> dict[str, object]: ...


class Host(Protocol):
    store: Store
    archive: Archive
    display: Display
    address: str
    """The link that the app was opened with, or nothing."""
    site: str
    """The address that shared links begin with, or nothing."""

    def run(self, app: Client) -> None: ...

    def new_renderer(self) -> Renderer:
        """A renderer for the window. The last one, and its textures, must have been let go."""

    def font_path(self, face: str) -> str:
        """The file of the `display` or `text` face."""

    def system_font(self, pixels: int) -> Font:
        """For scripts that the game's fonts lack."""

    def qr_code(self, text: str) -> Sequence[str] | None:
        """Its rows, of `#` and `.`. None while the code that makes it is on its way."""

    def languages(self) -> Sequence[str]:
        """The system's, the most wanted first."""

    def language_pack(self, code: str) -> Pack | None:
        """None until it has been fetched."""

    def fetch_language(self, code: str) -> None:
        """Answers with `LanguageFetched`."""

    def downloaded(self) -> float:
        """How much has arrived of the code that follows the first frame. Only at 1 may it be imported."""

    def clock(self) -> int:
        """Milliseconds that never go back, for game time."""

    def unix_ms(self) -> int:
        """The date, which may jump."""

    def utc_offset_ms(self, unix_ms: int) -> int:
        """How far the player's clocks are ahead of UTC at that moment."""

    def stopwatch(self) -> float:
        """Milliseconds, finely and cheaply, for sharing out a frame."""

    def random_number(self) -> int:
        """32 unpredictable bits."""

    def present(self, screen_info: ScreenInfo) -> None: ...

    def announce(self, text: str) -> None:
        """Tell a screen reader."""

    def play_sound(self, name: str, tones: Sequence[Tone], semitones: int, volume: float) -> None: ...

    def play_music(
        self, name: str, compose: Callable[[int], Sequence[Tone]], seconds: float, volume: float, layers: int
    ) -> None:
        """Loop a tune's first layers in place of the last, composing each only once. Volume 0 stops it."""

    def vibrate(self, ms: int) -> None: ...

    def forget_address(self) -> None:
        """Stop a reload from opening the same link again."""

    def forget_language(self) -> None:
        """Stop a reload from using the language that the link asked for."""

    def change_address(self, query: str) -> None:
        """Have a reload open this."""

    def shares_pictures(self) -> bool: ...

    def share_picture(self, box: Sequence[int]) -> None:
        """Offer these of the pixels just drawn to the share sheet, or else save them."""

    def share_link(self, link: str, text: str) -> None:
        """Offer it to the share sheet, or else `copy` it."""

    def share_text(self, text: str) -> None:
        """The same for a few lines, of which the last is a link. All of them are copied."""

    def copy(self, text: str, done: str) -> None:
        """Answers with `done` as a `Notice`, or with `NotCopied`."""

    def paste(self) -> None:
        """Answers with `FileOpened`, or with the signal `paste-refused`."""

    def save_file(self, name: str, text: str) -> None:
        """Answers with a `Notice` of what is known to have happened."""

    def pick_file(self) -> None:
        """Ask the player for a file; it arrives as `FileOpened`."""

    def live(self, *request: object) -> Any:
        """Ask the page's half of live play. None while that is on its way, and False if there is no page."""

    def install(self) -> None: ...

    def apply_update(self) -> None: ...
