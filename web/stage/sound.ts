import { toggle } from "../storage.ts";

export const soundOn = toggle("sound", true);

/** Each sound is a few partials, in hertz, that ring for so many seconds, after a click of noise. */
const SOUNDS = {
  china: { partials: [1870, 2950, 4630, 6420], rings: 0.4, click: 1.5, loudness: 0.13 },
  felt: { partials: [140, 230, 410], rings: 0.07, click: 0.3, loudness: 0.3 },
  rubber: { partials: [310, 520, 890], rings: 0.1, click: 0.7, loudness: 0.26 },
  die: { partials: [2300, 3400, 5100], rings: 0.03, click: 2.5, loudness: 0.16 },
  chip: { partials: [2600, 3900], rings: 0.04, click: 1, loudness: 0.1 },
  chime: { partials: [784, 1568], rings: 0.5, click: 0, loudness: 0.08 },
  knell: { partials: [262, 524, 623], rings: 0.6, click: 0, loudness: 0.08 },
} as const;

export type Sound = keyof typeof SOUNDS;

const SAMPLE_RATE = 24_000;
const CLICK_SECONDS = 0.002;

let audio: AudioContext | undefined;
const samples = new Map<string, AudioBuffer>();

/** Opening the audio and working out the samples are too slow to leave for the tap that throws. */
export function prepareSound(): void {
  if (!soundOn.value || audio) return;
  audio = new AudioContext();
  for (const [name, { partials, rings, click }] of Object.entries(SOUNDS)) {
    const sample = new AudioBuffer({ length: rings * SAMPLE_RATE, sampleRate: SAMPLE_RATE });
    const wave = sample.getChannelData(0);
    for (let index = 0; index < wave.length; index++) {
      const time = index / SAMPLE_RATE;
      let tone = 0;
      for (const hertz of partials) tone += Math.sin(2 * Math.PI * hertz * time);
      wave[index] =
        tone * Math.exp((-7 * time) / rings) + click * (Math.random() - 0.5) * Math.exp(-time / CLICK_SECONDS);
    }
    samples.set(name, sample);
  }
}

// A browser lets sound start only in a tap or a key press.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => audio?.resume());

/** Strikes a sound once at each pitch, which is a multiple of its own, `gap` seconds apart. */
export function play(sound: Sound, pitches: readonly number[], gap: number, force = 1): void {
  if (!soundOn.value || audio?.state !== "running") return;
  for (const [strike, playbackRate] of pitches.entries()) {
    const source = new AudioBufferSourceNode(audio, { buffer: samples.get(sound) ?? null, playbackRate });
    const gain = (force * SOUNDS[sound].loudness) / (1 + strike / 2);
    source.connect(new GainNode(audio, { gain })).connect(audio.destination);
    source.start(audio.currentTime + strike * gap);
  }
}

export function vibrate(milliseconds: VibratePattern): void {
  // Before a first tap, and from a hidden page, browsers refuse and complain.
  if (soundOn.value && audio?.state === "running" && !document.hidden) navigator.vibrate?.(milliseconds);
}

/** A die strikes something, with a force from 0 to 1. No two knocks sound quite alike. */
export function knock(sound: Sound, force: number): void {
  play(sound, [0.96 + Math.random() * 0.08], 0, force);
  if (force > 0.6) vibrate(8);
}

/** A win rises and a loss falls, and each runs longer after a throw that has a moment of its own. */
export function playOutcome(tone: "win" | "lose" | "plain", isMoment: boolean): void {
  if (tone === "win") play("chime", isMoment ? [1, 1.26, 1.5, 2] : [1, 1.5], 0.1);
  else if (tone === "lose") play("knell", isMoment ? [1, 0.94, 0.89, 0.75] : [1, 0.84], 0.16);
  else if (isMoment) play("chime", [1, 1], 0.12);
}

/** Calls a player back to the table. */
export function ring(): void {
  play("chime", [1.5, 1, 1.5], 0.16);
  vibrate([120, 80, 120]);
}
