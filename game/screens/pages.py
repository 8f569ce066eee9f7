"""The screens that need nothing but a name. Each is imported when it is first shown."""

from __future__ import annotations

from typing import NamedTuple

from game.audio.feedback import Feedback
from game.host.protocol import Host
from game.library.library import Library
from game.screens.destinations import Go, PageName
from game.screens.parts.languages import Languages
from game.screens.parts.offers import Offers
from game.ui.screen import Screen
from game.ui.window import Window


class Services(NamedTuple):
    """All that there is to hand to a screen. Each takes only what it uses."""

    window: Window
    host: Host
    library: Library
    feedback: Feedback
    offers: Offers
    languages: Languages


def page_named(name: PageName, services: Services, go: Go) -> Screen:
    window, host, library, feedback, offers, languages = services
    settings = library.settings
    match name:
        case "menu":
            from game.screens.home.menu import Menu

            return Menu(window, go, library, offers, host.random_number())
        case "classic-modes" | "tumble-modes":
            from game.screens.home.modes import Modes

            return Modes(window, go, library, name.removesuffix("-modes"))
        case "today":
            from game.screens.home.today import Today

            return Today(window, go, library)
        case "journey":
            from game.screens.journey.map import JourneyMap

            return JourneyMap(window, go, library, None)
        case "rivals" | "versus-rivals" | "duel-rivals":
            from game.screens.home.rivals import Rivals

            return Rivals(window, go, library, name.rpartition("-")[0])
        case "help":
            from game.screens.home.help import Help

            return Help(window, go, settings)
        case "history":
            from game.screens.records.history import History

            return History(window, go, library, host.pick_file, host.paste)
        case "statistics":
            from game.screens.records.statistics import Statistics

            return Statistics(window, go, library)
        case "settings":
            from game.screens.settings.index import SettingsPage

            return SettingsPage(window, go, offers)
        case "language":
            from game.screens.settings.language import LanguagePage

            return LanguagePage(window, languages)
        case "handling":
            from game.screens.settings.handling import HandlingPage

            return HandlingPage(window, settings, feedback, host.random_number())
        case "touch":
            from game.screens.settings.touch import TouchPage

            return TouchPage(window, go, settings)
        case "pad-editor":
            from game.screens.settings.pad_editor import PadEditor

            return PadEditor(window, settings)
        case "keys":
            from game.screens.settings.keys import KeysPage

            return KeysPage(window, go, settings)
        case "sound":
            from game.screens.settings.sound import SoundPage

            return SoundPage(window, settings, feedback)
        case "looks":
            from game.screens.settings.looks import LooksPage

            return LooksPage(window, settings, library.journey.worlds_reached())
        case "data":
            from game.screens.settings.data import DataPage

            return DataPage(window, go, library, host)
        case "paste":
            from game.screens.home.clipboard import PasteBox

            return PasteBox(window)
        case "install":
            from game.screens.home.install import Install

            return Install(window, go, library, offers, host.copy)
        case "full":
            from game.screens.home.full import StorageFull

            return StorageFull(window, go, library)
