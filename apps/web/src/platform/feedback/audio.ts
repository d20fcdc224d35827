import { soundOn } from '../browser/preferences';

const REST_AFTER_MS = 3000;
const WAVES = ['sine', 'triangle'] as const;

let context: AudioContext | undefined;
let restTimer: ReturnType<typeof setTimeout> | undefined;

/** A running context drains the battery even in silence, so it rests soon after the last sound. */
export function wake(forMs: number): AudioContext | undefined {
  if (!soundOn.value || !context) return undefined;
  if (context.state !== 'running') context.resume().catch(() => undefined);
  clearTimeout(restTimer);
  restTimer = setTimeout(() => void context?.suspend(), forMs + REST_AFTER_MS);
  return context;
}

/** The first oscillator of each wave is slow to make, so it is made before anything moves. */
function openAudio(): AudioContext {
  const audio = new AudioContext();
  for (const type of WAVES) setTimeout(() => new OscillatorNode(audio, { type }));
  return audio;
}

/** Call inside the gesture that leads to a sound: iOS starts and restarts audio only there. */
export function allowSound(): void {
  if (!soundOn.value || typeof AudioContext === 'undefined') return;
  context ??= openAudio();
  wake(0);
}
