import { wake } from './audio';

export interface Tone {
  hertz: number;
  ms: number;
  /** The pitch to glide to, if it changes. */
  toHertz?: number;
  delayMs?: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
}

const LOUDEST = 0.25;
const SILENT = 0.0001;
const ATTACK_SECONDS = 0.005;
const PENTATONIC = [0, 2, 4, 7, 9];

function schedule(audio: AudioContext, tone: Tone): void {
  const start = audio.currentTime + (tone.delayMs ?? 0) / 1000;
  const end = start + tone.ms / 1000;

  const oscillator = new OscillatorNode(audio, { type: tone.wave ?? 'sine' });
  oscillator.frequency.setValueAtTime(tone.hertz, start);
  oscillator.frequency.exponentialRampToValueAtTime(tone.toHertz ?? tone.hertz, end);

  const envelope = new GainNode(audio, { gain: SILENT });
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.linearRampToValueAtTime(LOUDEST * (tone.volume ?? 1), start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

export function playTones(...tones: readonly Tone[]): void {
  // A tab that is out of sight still follows the moves made in another.
  if (document.hidden) return;
  const audio = wake(Math.max(...tones.map(({ ms, delayMs = 0 }) => delayMs + ms)));
  if (audio) for (const tone of tones) schedule(audio, tone);
}

/** The pitch some steps up a scale from middle C, in which any notes sound well together. */
export function note(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  const semitones = 12 * octave + (PENTATONIC[step % PENTATONIC.length] ?? 0);
  return 261.63 * 2 ** (semitones / 12);
}

export const FANFARE = [5, 7, 8, 10].map((step, index): Tone => {
  return { hertz: note(step), ms: 420, delayMs: 110 * index, wave: 'triangle' };
});

export function playFanfare(): void {
  playTones(...FANFARE);
}
