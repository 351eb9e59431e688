// Sounds, made as they are needed. There are none until the switch in the bar is turned on.

import { find } from "./dom.js";
import { recall, remember } from "./stored.js";

/** @typedef {[at: number, hertz: number, seconds: number, loudness: number]} Note */

/** Noise, through a filter at that pitch. @type {Record<string, Note[]>} */
const RUSTLES = {
  deal: Array.from({ length: 8 }, (_, card) => [card * 0.065, 3200 + 150 * card, 0.04, 0.3]),
  play: [
    [0, 2400, 0.05, 0.5],
    [0.01, 300, 0.08, 0.9],
  ],
  bomb: [
    [0, 900, 0.15, 1],
    [0.02, 110, 0.9, 3],
  ],
};
/** @type {Record<string, Note[]>} */
const CHIMES = {
  turn: [659, 988].map((hertz, note) => [note * 0.11, hertz, 0.3, 0.18]),
  win: [523, 587, 659, 784, 880, 1047].map((hertz, note) => [note * 0.09, hertz, 0.5, 0.16]),
};

const toggle = find("#toggle-sound");
let isOn = recall("sound", false);
/** @type {AudioContext | undefined} */
let audio;

/** @param {"deal" | "play" | "bomb" | "turn" | "win"} name */
export function sound(name) {
  if (!isOn || !audio || document.hidden) return;
  for (const note of RUSTLES[name] ?? []) swell(audio, note, rustle(audio, note));
  for (const note of CHIMES[name] ?? []) swell(audio, note, chime(audio, note));
}

/** @param {AudioContext} context @param {Note} note */
function rustle(context, [at, frequency, seconds]) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.start(context.currentTime + at);
  return source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency }));
}

/** @param {AudioContext} context @param {Note} note */
function chime(context, [at, frequency, seconds]) {
  const source = new OscillatorNode(context, { type: "triangle", frequency });
  source.start(context.currentTime + at);
  source.stop(context.currentTime + at + seconds);
  return source;
}

/** @param {AudioContext} context @param {Note} note @param {AudioNode} source */
function swell(context, [at, , seconds, loudness], source) {
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(loudness, context.currentTime + at);
  volume.gain.exponentialRampToValueAtTime(0.001, context.currentTime + at + seconds);
  source.connect(volume).connect(context.destination);
}

// Browsers let sound start only from a tap or a key.
function wake() {
  if (!isOn) return;
  audio ??= new AudioContext();
  audio.resume();
}

function drawToggle() {
  toggle.setAttribute("aria-pressed", String(isOn));
  find("use", toggle).setAttribute("href", isOn ? "#speaker" : "#silent");
}

toggle.onclick = () => {
  isOn = !isOn;
  remember("sound", isOn);
  drawToggle();
  wake();
  sound("turn");
};
addEventListener("click", wake);
drawToggle();
