"""What comes out of the speakers, heard through an analyser in front of them."""

from math import remainder

import pytest

from game.audio import music
from tests.staging import classic_position, stored, tumble_position

pytest_plugins = ["tests.browser.opening"]

SILENT, AUDIBLE = 0.001, 0.02
EAR = """{
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
        if (target === this.context.destination && this.context instanceof AudioContext) ear.output = this;
        return connect.call(this, target);
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) {
        if (this.loopEnd) ear.loop = this;
        return start.apply(this, times);
    };
    window.ear = {
        open() {
            const { context } = ear.output;
            const analyser = new AnalyserNode(context, { fftSize: 32768, smoothingTimeConstant: 0 });
            ear.output.connect(analyser);
            const samples = new Float32Array(32768), decibels = new Float32Array(16384);
            const loudest = new Float32Array(16384).fill(-Infinity);
            let peak = 0;
            function sample() {
                analyser.getFloatTimeDomainData(samples);
                analyser.getFloatFrequencyData(decibels);
                peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), peak);
                decibels.forEach((value, bin) => (loudest[bin] = Math.max(loudest[bin], value)));
            }
            const timer = setInterval(sample, 60);
            ear.close = async (seconds) => {
                const end = context.currentTime + seconds;
                while (context.currentTime < end) await new Promise((done) => setTimeout(done, 20));
                sample();
                clearInterval(timer);
                ear.output.disconnect(analyser);
                const strong = Math.max(...loudest) - 10;
                const bin = loudest.findLastIndex((value) => value > strong);
                return { peak, top_note: (bin * context.sampleRate) / 32768 };
            };
        },
    };
}"""
LOOP_LEVELS = """() => {
    const { buffer, loopEnd } = ear.loop;
    const samples = buffer.getChannelData(0), rate = buffer.sampleRate;
    const peak = (part) => part.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    return {
        peaks: Array.from({ length: loopEnd }, (_, at) => peak(samples.subarray(at * rate, (at + 1) * rate))),
        seam: Math.abs(samples[0] - samples[loopEnd * rate - 1]),
    };
}"""
REFUSING = """
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => window.audioState });
    AudioContext.prototype.resume = () => Promise.reject(new DOMException("", "NotAllowedError"));
    const Gain = GainNode;
    window.GainNode = function (...values) {
        if (window.audioState === "running") throw new DOMException("", "InvalidStateError");
        return new Gain(...values);
    };
"""
PLAY_OUT_IN_REAL_TIME = """async () => {
    while (tumblewell.state().phase === "resolving") {
        clock.run(40);
        await new Promise((done) => setTimeout(done, 30));
    }
}"""


def until_audio(player, state):
    player.page.wait_for_function("state => ear.output?.context.state === state", arg=state)


def begin(visit, run, **settings):
    player = visit(store=stored(run, **settings), scripts=[EAR])
    player.tap("resume")
    until_audio(player, "running")
    player.wait(screen="playing")
    return player


def hear(player, act=None, seconds=0.3):
    """The loudest sample and the highest strong note, from now until a moment after `act`."""
    player.page.evaluate("ear.open()")
    if act:
        act()
        player.run()
    return player.page.evaluate("seconds => ear.close(seconds)", seconds)


def until_silent(player):
    assert any(hear(player, seconds=0.1)["peak"] < SILENT for _ in range(40))


def until_audible(player):
    assert any(hear(player)["peak"] > AUDIBLE for _ in range(10))


def loudness_of_a_turn(player):
    until_silent(player)
    return hear(player, lambda: player.tap("cw"))["peak"]


def test_effects_follow_their_volume_stop_when_hidden_and_come_back_after_an_app_switch_or_a_call(visit):
    player = begin(visit, classic_position([], "T"), music_volume=0)
    usual = loudness_of_a_turn(player)
    assert usual > AUDIBLE
    player.hide()
    until_audio(player, "suspended")
    player.hide(False)
    until_audio(player, "running")

    # A phone may take the sound away with no word, and give it back only on a touch.
    player.page.evaluate("ear.output.context.suspend()")
    player.tap("settings", "sound")
    until_audio(player, "running")
    player.run()
    player.page.get_by_role("slider", name="Effects").fill("30")
    player.tap("back", "back")
    player.resume()
    assert SILENT < loudness_of_a_turn(player) < usual / 2

    # After a call, iOS can leave it interrupted for good.
    player.page.evaluate("Object.defineProperty(ear.output.context, 'state', { value: 'interrupted' })")
    while player.page.evaluate("ear.output.context.state") == "interrupted":
        player.tap("left")
    until_audio(player, "running")


def test_the_pitch_rises_through_a_cascade(visit):
    run = tumble_position(["rc", "rc rs rs"], (".. .. .. rs gs bs gc",))
    player = begin(visit, run, music_volume=0)
    player.tap("drop")
    player.run()
    notes = []
    for _ in range(2):
        until_silent(player)
        earlier = player.announcements()

        def play_to_the_next_merge(before=earlier):
            while (said := player.announcements()) == before or "Merged" not in said[-1]:
                assert player.run(60)["phase"] == "resolving"

        notes.append(hear(player, play_to_the_next_merge, 0.7)["top_note"])
    assert notes[1] / notes[0] == pytest.approx(2 ** (2 / 12), rel=0.02)


def test_the_music_is_quiet_but_audible_and_plays_only_during_play(visit):
    player = begin(visit, classic_position([], "T"), effects_volume=0)
    player.page.wait_for_function("() => ear.loop")
    loop = player.page.evaluate(LOOP_LEVELS)
    assert len(loop["peaks"]) == music.TUNES[0].seconds
    assert 0.05 < min(loop["peaks"]) <= max(loop["peaks"]) < 1
    assert loop["seam"] < 0.02
    until_audible(player)
    assert hear(player, seconds=1)["peak"] < 0.4

    player.press("p")
    player.run()
    until_silent(player)
    player.press("p")
    player.run(1200)
    until_audible(player)


def test_the_loudest_moment_does_not_clip(visit):
    """A drop that sets off a clean boom and a chain, with everything turned right up."""
    run = tumble_position(["g8 b8", "r8 r8 .. g8"], (".. .. r8 .. gs bs gc",))
    player = begin(visit, run, effects_volume=100, music_volume=100)
    player.page.wait_for_function("() => ear.loop")

    def drop_and_watch():
        player.tap("drop")
        player.page.evaluate(PLAY_OUT_IN_REAL_TIME)

    heard = hear(player, drop_and_watch)
    assert sum("Bomb blasts" in line for line in player.announcements()) >= 2
    assert 0.3 < heard["peak"] < 1


def test_the_game_goes_on_when_sound_never_starts_or_breaks(visit):
    player = visit("?mode=classic", scripts=[REFUSING])
    for pieces, state in enumerate(("suspended", "running"), 1):
        player.page.evaluate("state => (window.audioState = state)", state)
        player.tap("cw", "drop")
        player.run()
        player.tap("pause")
        player.run()
        assert player.resume()["pieces"] == pieces


LOOP_STARTS = """{
    const start = AudioBufferSourceNode.prototype.start;
    window.beginnings = [];
    AudioBufferSourceNode.prototype.start = function (when, offset) {
        if (this.loopEnd) beginnings.push(when - offset);
        return start.call(this, when, offset);
    };
}"""


def test_layers_that_a_four_brings_in_join_in_step(visit):
    run = classic_position(["#####.####"] * 4, "I")
    player = visit(store=stored(run), scripts=[EAR, LOOP_STARTS])
    player.resume()
    player.page.wait_for_function("() => beginnings.length === 1")
    player.tap("cw", "drop")
    player.wait(lines=4)
    player.run(600)
    player.page.wait_for_function("() => beginnings.length === 3")
    first, *others = player.page.evaluate("beginnings")
    assert [remainder(each - first, music.TUNES[0].seconds) for each in others] == pytest.approx(
        [0, 0], abs=1e-6
    )
