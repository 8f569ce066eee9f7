"""Two headless devices in a live match, with bots at their keys and mishaps on the way."""

from random import Random

from game.duel import rival
from game.live.visit import Visit
from game.rules.bricks import charge
from game.rules.cascade import tap_command
from game.rules.playback import final_state
from game.versus.ladder import profile_of
from game.versus.rival import Rival
from tests.devices import NOW, Device, replay
from tests.live.network import Network

FRAME_MS = 85


class Hasty(rival.Hands):
    """Gives every kind of command in a duel, and thinks about none."""

    def __init__(self, loop, luck):
        super().__init__(loop, 0)
        self.luck = luck

    def decide(self):
        side, luck = self.side, self.luck
        yield luck.randrange(20, 200)
        bombs = [cell for cell, brick in side.board.items() if charge(brick)]
        if side.piece:
            for command in [luck.choice(("left", "right"))] * luck.randrange(5) + ["drop"]:
                self.press(command)
        else:
            self.press(tap_command(bombs[0]) if bombs else luck.choice(("cw", "ccw", *["skip"] * 6)))


class Hands:
    """A bot that keeps still while its board is stopped."""

    def __init__(self, loop, seed):
        self.loop = loop
        if loop.run.setup.mode == "duel":
            self.bot = Hasty(loop, Random(seed))
        else:
            self.bot = Rival(loop, 0, profile_of(4)._replace(piece_ms=300, beam=(), lapses=14), seed)

    def wait_ms(self):
        return None if self.loop.frozen else self.bot.wait_ms()

    def act(self):
        self.bot.act()


class Player(Device):
    """Its clock starts anywhere and runs `drift` per mille fast. `landed` has the attacks that it saw."""

    site = address = ""

    def __init__(self, network, seed, drift=0, items=None):
        super().__init__(seed, items=items)
        self.network, self.seed, self.drift = network, seed, drift
        self.elapsed, self.frozen_until, self.plays, self.landed = 0, 0, True, {}
        self._origin, self.live = Random(seed).randrange(10**7), network.page(self.clock)

    def clock(self):
        return self._origin + self.elapsed * (1000 + self.drift) // 1000

    def unix_ms(self):
        return NOW + self.seed % 24 * 3_600_000 + self.elapsed

    def change_address(self, query):
        self.address = query

    def open(self, address=None):
        """Without an address it is a reload."""
        self.live.close()
        self.library = super().visit()
        self.at = Visit(self, self.library, self.address if address is None else address, self.clock())
        return self

    @property
    def series(self):
        return self.at.meeting.series

    @property
    def status(self):
        return self.at.status

    def frame(self, ms=FRAME_MS):
        self.elapsed += ms
        if self.elapsed < self.frozen_until:
            return
        if self.frozen_until:
            self.frozen_until, self.live.hidden = 0, False
            if self.live.room is None:
                self.open()
        round = self.at.meeting and self.series.round
        if round and self.plays and 0 not in round.loop.sources:
            round.loop.sources[0] = Hands(round.loop, self.seed)
            _watch(round.ahead.player, self.landed.setdefault(round.run.id, set()))
        self.at.update(self.clock())

    def lock(self, ms):
        self.live.hidden = True
        self.at.update(self.clock())
        self.frozen_until = self.elapsed + ms

    def crash(self, ms):
        """With no last word. The page is loaded again afterwards."""
        self.live.close()
        self.frozen_until = self.elapsed + ms

    def history(self):
        return sorted(self.library.stats.finished(), key=lambda entry: int(entry.id.rpartition("-")[2]))


class Pair:
    def __init__(self, seed=1, game="versus", nearby=False, **network):
        luck = Random(seed)
        self.network, self.luck = Network(seed=seed, **network), luck
        self.players = self.host, self.guest = [
            Player(self.network, 2 * seed + number, luck.randint(-5, 5)).open("") for number in (0, 1)
        ]
        if nearby:
            self.host.at.meet_nearby()
            self.guest.at.meet_nearby()
            self.network.scan_codes()
        else:
            self.host.at.invite()
            self.host.at.agree()
            self.guest.open(self.host.at.link).at.update(self.guest.clock())
            self.guest.at.agree()
        self.until("table")
        self.host.series.pick(game)
        self.wait(1000)

    def wait(self, ms):
        for _ in range(ms // FRAME_MS):
            for player in self.players:
                player.frame()

    def until(self, status, most_ms=600_000):
        for _ in range(most_ms // FRAME_MS):
            if self.statuses() == [status, status]:
                return self
            self.wait(FRAME_MS)
        raise AssertionError(f"{self.statuses()} never became {status}")

    def statuses(self):
        return [player.status for player in self.players]

    def begin(self):
        for player in self.players:
            player.series.get_ready()
        return self.until("playing", 10_000)

    def play_match(self, mishap_every_ms=0):
        """To its end, or to an ending. Returns how many mishaps there were."""
        mishaps = 0
        while not all(player.series.decided or player.series.own.ending for player in self.players):
            for player in self.players:
                if player.status == "table" and not player.series.decided:
                    player.series.get_ready()
            self.wait(FRAME_MS)
            is_calm = self.statuses() == ["playing"] * 2
            if mishap_every_ms and is_calm and self.luck.random() < FRAME_MS / mishap_every_ms:
                mishaps += 1
                self.mishap()
        return mishaps

    def mishap(self):
        player, ms = self.luck.choice(self.players), self.luck.choice([300, 800, 2000, 5000, 29_000])
        match self.luck.choice(["lock", "crash", "offline", "stall"]):
            case "lock":
                player.lock(ms)
            case "crash":
                player.crash(ms)
            case "stall":
                player.frozen_until = player.elapsed + min(ms, 2000)
            case "offline":
                player.live.online = False
                self.wait(ms)
                player.live.online = True

    def disagreements(self):
        """Between the two histories, their replays, and the attacks that each player was shown."""
        found, histories = [], [player.history() for player in self.players]
        if self.host.series.score != self.guest.series.score[::-1] or not self.host.series.decided:
            found.append("score")
        if not len(histories[0]) == len(histories[1]) == len(self.host.series.results):
            found.append("rounds")
        for entries in zip(*histories, strict=False):
            games = [self._replayed(*each, found) for each in zip(self.players, entries, strict=True)]
            views = [[_board(side) for side in game.sides] for game in games]
            if views[0] != views[1][::-1] or games[0].time != games[1].time:
                found.append("boards")
            if sorted(game.cause == "won" for game in games) != [False, True]:
                found.append("winner")
        return found

    def _replayed(self, player, entry, found):
        record = replay(player.library, entry)
        game = final_state(record)
        if (record.setup.result(game), game.pieces, game.over) != (entry.result, entry.pieces, True):
            found.append("replay")
        shown = {each for each in player.landed.get(entry.id, ()) if each[0] <= game.time}
        if shown != _landings(record):
            found.append("attacks")
        return game


def _board(side):
    return side.board_rows(), side.pieces, side.score, side.sent, side.cancelled


def _watch(side, landings):
    receive = side.receive
    side.receive = lambda attack, now: (landings.add((now, attack)), receive(attack, now))


def _landings(record):
    game, landings = record.setup.start(), set()
    _watch(game.player, landings)
    for time, command in record.moves():
        game.advance(time - game.time)
        game.apply(command)
    game.advance(record.end_time - game.time)
    return landings
