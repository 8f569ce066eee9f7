// Plays the game's tones through Web Audio. Sound is a nicety: no failure here may reach the game.

const ATTACK = 0.005;
const FADED = 0.001;
const MUSIC_RATE = 22050;
const MUSIC_TAIL = 4;
const CROSSFADE = 0.4;
const LAYER_IN = 0.15;
const LAYER_OUT = 1.5;
const NOISE_HERTZ = 4000;
const RESUME_MS = 300;

const noises = new WeakMap();

function harmless(action) {
  return (...values) => {
    try {
      action(...values);
    } catch {
      // The game goes on in silence.
    }
  };
}

function noise(context) {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, NOISE_HERTZ * 2, NOISE_HERTZ * 2);
    buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer: noises.get(context), loop: true });
}

function schedule(context, output, [wave, offset, length, hertz, endHertz, gain], pitch, volume) {
  const start = context.currentTime + offset;
  const source = wave === "noise" ? noise(context) : new OscillatorNode(context, { type: wave });
  const [speed, scale] = wave === "noise" ? [source.playbackRate, pitch / NOISE_HERTZ] : [source.frequency, pitch];
  speed.setValueAtTime(hertz * scale, start).exponentialRampToValueAtTime(endHertz * scale, start + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * volume, start + ATTACK)
    .exponentialRampToValueAtTime(gain * volume * FADED, start + length);
  source.connect(envelope).connect(output);
  source.start(start);
  source.stop(start + length);
}

async function renderLoop(tones, seconds) {
  const offline = new OfflineAudioContext(1, (seconds + MUSIC_TAIL) * MUSIC_RATE, MUSIC_RATE);
  for (const [index, tone] of tones.entries()) {
    schedule(offline, offline.destination, tone, 1, 1);
    // A few notes at a time, so that no frame is dropped.
    if (index % 12 === 11) await new Promise((resume) => setTimeout(resume, 16));
  }
  const buffer = await offline.startRendering();
  // Notes that ring past the end are folded into the start, so the loop has no seam.
  const samples = buffer.getChannelData(0);
  samples.subarray(seconds * MUSIC_RATE).forEach((sample, index) => (samples[index] += sample));
  return buffer;
}

export function createAudio() {
  const sounds = new Map();
  const music = { name: "", seconds: 0, volume: 0, layers: 0, level: null, tune: null, heard: [] };
  let context = null;
  let output = null;
  let triedToResume = false;

  /** A layer joins in step with the rest of its tune. The last tune plays on until the first has been rendered. */
  async function addLayer(tune, fader, tones) {
    const buffer = await renderLoop(tones, tune.seconds);
    if (music.tune !== tune) return;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopEnd: tune.seconds });
    const entrance = new GainNode(context, { gain: 0 });
    const start = context.currentTime + 0.05;
    if (tune.began === undefined) {
      tune.began = start;
      for (const fadeOut of music.heard.splice(0)) fadeOut();
    }
    entrance.gain.setTargetAtTime(1, start, LAYER_IN);
    source.connect(entrance).connect(fader).connect(music.level);
    source.start(start, (start - tune.began) % tune.seconds);
    music.heard.push(() => {
      entrance.gain.setTargetAtTime(0, context.currentTime, CROSSFADE);
      source.stop(context.currentTime + 6 * CROSSFADE);
    });
  }

  function updateMusic() {
    if (!context || (!music.level && !music.volume)) return;
    if (!music.level) (music.level = new GainNode(context, { gain: 0 })).connect(output);
    music.level.gain.setTargetAtTime(music.volume, context.currentTime, 0.1);
    if (!music.volume) return;
    const { name, seconds, layers } = music;
    if (music.tune?.name !== name) music.tune = { name, seconds, faders: [], rendered: Promise.resolve() };
    const { tune } = music;
    while (tune.faders.length < layers) {
      const tones = sounds.get(`${name}-${tune.faders.length}`);
      const fader = new GainNode(context);
      tune.faders.push(fader);
      tune.rendered = tune.rendered.then(() => addLayer(tune, fader, tones)).catch(() => {});
    }
    tune.faders.forEach(({ gain }, layer) => {
      gain.setTargetAtTime(Number(layer < layers), context.currentTime, layer < layers ? LAYER_IN : LAYER_OUT);
    });
  }

  // Browsers allow sound only after a gesture, and phones take it away again on an app switch.
  const wake = harmless(() => {
    if (context?.state === "interrupted" && triedToResume) {
      // After a call, iOS can leave a context interrupted for good. A new one works.
      context.close().catch(() => {});
      context = null;
      Object.assign(music, { level: null, tune: null, heard: [] });
    }
    if (!context) {
      const created = new AudioContext({ latencyHint: "interactive" });
      output = created.createDynamicsCompressor();
      output.connect(created.destination);
      context = created;
      updateMusic();
    }
    if (context.state === "running") return;
    const resuming = context;
    resuming.resume().catch(() => {});
    triedToResume = false;
    setTimeout(() => (triedToResume = resuming === context && context.state === "interrupted"), RESUME_MS);
  });

  const queue = new MessageChannel();
  queue.port2.onmessage = harmless(({ data: [name, semitones, volume] }) => {
    for (const tone of sounds.get(name)) schedule(context, output, tone, 2 ** (semitones / 12), volume);
  });

  for (const type of ["pointerup", "touchend", "keydown", "click"]) {
    addEventListener(type, wake, { capture: true });
  }
  document.addEventListener("visibilitychange", () => {
    if (context && document.hidden) context.suspend().catch(() => {});
    else if (context) wake();
  });

  return {
    wake,
    defineSound(name, tones) {
      sounds.set(name, tones);
    },
    playSound(...sound) {
      // Making a sound's nodes takes as long as a frame's drawing, and can wait until that has been sent off.
      if (context?.state === "running") queue.port1.postMessage(sound);
    },
    playMusic: harmless((name, seconds, volume, layers) => {
      Object.assign(music, { name, seconds, volume, layers });
      updateMusic();
    }),
  };
}
