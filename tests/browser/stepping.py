"""A player whose page has no time and no frames but those a test gives it, so speed never matters."""

from tests.browser.player import Player, state_check

# Playwright's own waits, which ask for frames from evaluated code, still get real ones.
_CLOCK = """{
    let now = 1000;
    const waiting = [];
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) =>
        new Error().stack.includes("/bridge/") ? waiting.push(callback) : request(callback);
    // Slices of thought come between those frames.
    const slices = [];
    window.MessageChannel = class extends MessageChannel {
        constructor() {
            super();
            const post = this.port1.postMessage.bind(this.port1);
            this.port1.postMessage = (data) => (data === 0 ? slices.push(this.port2.onmessage) : post(data));
        }
    };
    function think() {
        for (const end = now + 12; slices.length && now < end; ) slices.pop()();
    }
    performance.now = () => (now += clock.msPerReading);
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    window.clock = {
        msPerReading: 0,
        framesWanted: () => waiting.length,
        pass: (ms) => (now += ms),
        // The game leaves out stalls of over 250 ms, so frames come more often than that.
        run(ms) {
            do {
                now += Math.min(ms, 200);
                think();
                for (const callback of waiting.splice(0)) callback(now);
            } while ((ms -= 200) > 0);
        },
    };
}"""


class SteppedPlayer(Player):
    """Touches and keys are still the browser's own; only their times come from here."""

    def __init__(self, page, url):
        super().__init__(page, url)
        page.add_init_script(_CLOCK)

    def run(self, ms=16):
        """Let time pass, with frames. Returns the state."""
        return self.page.evaluate("ms => (clock.run(ms), tumblewell.state())", ms) or self.state()

    idle = run

    def stall(self, ms):
        """Let time pass without a frame."""
        self.page.evaluate("ms => clock.pass(ms)", ms)

    def frames_wanted(self):
        return self.page.evaluate("clock.framesWanted()")

    def wait(self, condition="true", timeout=20_000, **values):
        test = state_check(condition, values)
        met = self.page.evaluate(f"""() => {{
            for (let ms = 0; ms < {timeout}; ms += 100) {{
                if ((s => !s || {test})(tumblewell.state())) return true;
                clock.run(100);
            }}
        }}""")
        assert met, f"never saw {test} in {self.state()}"
        return self.state()

    def touch(self, kind, point=None, finger=0, after_ms=None):
        if after_ms:
            self.stall(after_ms)
        super().touch(kind, point, finger)
