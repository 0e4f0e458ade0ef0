// The page's sounds, which the browser synthesises, and their on-off switch.

import { load, save } from "../client/storage.js";
import { byId } from "./dom.js";

/** Each sound is a sequence of notes, given as hertz and seconds. */
const SOUNDS = {
  move: [[300, 0.07]],
  capture: [[220, 0.05], [160, 0.09]],
  lowTime: [[988, 0.11], [988, 0.11], [988, 0.11]],
  offer: [[587, 0.14], [784, 0.24]],
  start: [[392, 0.12], [523, 0.12], [659, 0.26]],
  end: [[523, 0.18], [392, 0.36]],
};

let audio;

const isOn = () => load("sound") ?? true;

export function enableSoundSwitch() {
  const show = () => byId("sound").setAttribute("aria-pressed", isOn());
  show();
  addEventListener("storage", show);
  byId("sound").onclick = () => {
    save("sound", !isOn());
    show();
    playSound("move");
  };

  // A browser lets a page play sound only after the visitor has interacted with it.
  const wake = () => (audio ??= new AudioContext()).resume();
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });
}

export function playSound(name) {
  if (!isOn() || audio?.state !== "running") return;
  let at = audio.currentTime;
  for (const [frequency, seconds] of SOUNDS[name]) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, at).exponentialRampToValueAtTime(0.002, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop((at += seconds));
  }
}
