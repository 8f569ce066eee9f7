"""The page's half of live play, imitated: pages that meet in rooms or by codes, over a slow network."""

from random import Random

SERVERS = {"relays": ["wss://relay.example"], "ice": [{"urls": "stun:stun.example:3478"}]}


class Network:
    def __init__(self, delay_ms=150, jitter_ms=0, seed=0):
        self.pages = []
        self.delay_ms, self.jitter_ms, self.luck = delay_ms, jitter_ms, Random(seed)
        self.has_relay = True

    def page(self, clock):
        self.pages.append(Page(self, clock))
        return self.pages[-1]

    def scan_codes(self):
        """Each page that shows a code reads the others'."""
        room = object()
        for page in self.pages:
            if page.scanning:
                page.room, page.scanned = room, 2


class Page:
    """Call it as a host's `live`. `contacted` lists the servers that it was told to dial."""

    def __init__(self, network, clock):
        self.network, self.clock = network, clock
        self.room = self.form = self.answers = None
        self.online, self.hidden, self.scanning, self.scanned, self.trouble = True, False, False, 0, ""
        self.contacted, self.inbox, self.sent = [], [], []

    def __call__(self, name, *values):
        return getattr(self, name)(*values)

    def others(self):
        pages = self.network.pages if self.room and self.online and self.network.has_relay else []
        return [page for page in pages if page is not self and page.room == self.room and page.online]

    def servers(self):
        return SERVERS

    def meet(self, room, relays, ice):
        self.room = room
        self.contacted += relays + ice

    def scan(self):
        self.scanning, self.scanned = True, 0

    def stopScanning(self):
        self.scanning = False

    def code(self):
        return ["".join("#."[(x * y + x // 3) % 2] for x in range(45)) for y in range(45)]

    def showCamera(self, box):
        self.camera = box

    def ask(self, form):
        self.form = form

    def close(self):
        self.room, self.scanning, self.inbox = None, False, []

    def send(self, text):
        self.sent = [*self.sent[-3:], text]
        for page in self.others():
            page.deliver(text, self.network.delay_ms + self.network.luck.randint(0, self.network.jitter_ms))

    def deliver(self, text, after_ms=0):
        self.inbox.append((self.clock() + after_ms, text))

    def poll(self):
        now, answers, self.answers = self.clock(), self.answers, None
        messages = sorted(each for each in self.inbox if each[0] <= now)
        self.inbox = [each for each in self.inbox if each[0] > now]
        return {
            "messages": messages,
            "hidden": self.hidden,
            "relayed": self.network.has_relay,
            "linked": bool(self.others()),
            "scanned": self.scanned,
            "code": int(self.scanning) + self.scanned,
            "trouble": self.trouble,
            "answers": answers,
        }
