"""Two pretend phones that play each other live."""

from tests.app.phone import Phone
from tests.live.network import Network


class Friends:
    def __init__(self, display=(390, 844, 0.2), stores=(None, {"other": "phone"}), **options):
        self.network, self.options = Network(), options | {"display": display, "frame_ms": 100}
        self.phones = [Phone("?screen=live", store, network=self.network, **self.options) for store in stores]

    def __iter__(self):
        return iter(self.phones)

    def statuses(self):
        return [phone["live"]["status"] for phone in self]

    def wait(self, ms):
        for _ in range(ms // 100):
            for phone in self:
                if not phone.live.hidden:
                    phone.wait(100)
                else:
                    phone.time += 100

    def until(self, screen, most_ms=20_000):
        for _ in range(most_ms // 100):
            if all(phone["screen"] == screen for phone in self):
                return self
            self.wait(100)
        raise AssertionError([(phone["screen"], phone["live"]) for phone in self])

    def tap(self, phone, *names):
        for name in names:
            while name in phone["guarded"]:
                self.wait(100)
            phone.tap(name)
            self.wait(100)

    def reopen(self, number, address=None):
        """Without an address it is a reload."""
        old = self.phones[number]
        old.live.close()
        query = (address or old.address).removeprefix(old.site)
        self.phones[number] = Phone(
            query, old.dump(), network=self.network, date=old.unix_ms(), **self.options
        )
        return self.phones[number]

    def meet(self, way="invite"):
        host = self.phones[0]
        if way == "invite":
            self.tap(host, "invite", "agree")
            guest = self.reopen(1, host["live"]["link"])
            guest.until("screen", "live-consent")
            self.tap(guest, "agree")
        else:
            for phone in self:
                self.tap(phone, "nearby")
            self.network.scan_codes()
        return self.until("live-table")

    def begin(self, game=None):
        if game:
            self.tap(self.phones[0], game)
            self.wait(500)
        for phone in self:
            self.tap(phone, "ready")
        return self.until("playing")

    def lose(self, phone):
        while phone["screen"] == "playing":
            phone.press("Space")
            self.wait(200)
        return self.until("live-table")
