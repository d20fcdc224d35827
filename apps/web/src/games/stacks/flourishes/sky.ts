import './sky.css';
import { contextOf } from '../board/renderer/sprite';

/** Something in the air over the whole window, drawn in the window's own pixels. */
export interface Particle {
  readonly delayMs?: number;
  readonly ms: number;
  /** `progress` runs from 0 to 1. The context is put back afterwards. */
  readonly draw: (context: CanvasRenderingContext2D, progress: number) => void;
}

/** Particles are too quick for more detail to show, and a window has many pixels. */
export const SKY_DENSITY = Math.min(2, devicePixelRatio);

let canvas: HTMLCanvasElement | undefined;
let flying: (Particle & { readonly from: number })[] = [];

function openSky(): HTMLCanvasElement {
  const sky = document.createElement('canvas');
  sky.className = 'sky';
  sky.ariaHidden = 'true';
  sky.width = innerWidth * SKY_DENSITY;
  sky.height = innerHeight * SKY_DENSITY;
  sky.style.width = `${innerWidth}px`;
  document.body.append(sky);
  requestAnimationFrame(() => drawFrame(sky));
  return sky;
}

function drawFrame(sky: HTMLCanvasElement): void {
  const now = performance.now();
  flying = flying.filter(({ from, ms }) => now < from + ms);
  if (flying.length === 0) {
    sky.remove();
    canvas = undefined;
    return;
  }
  const context = contextOf(sky);
  context.resetTransform();
  context.clearRect(0, 0, sky.width, sky.height);
  for (const { from, ms, draw } of flying) {
    if (now < from) continue;
    context.setTransform(SKY_DENSITY, 0, 0, SKY_DENSITY, 0, 0);
    context.globalAlpha = 1;
    draw(context, (now - from) / ms);
  }
  requestAnimationFrame(() => drawFrame(sky));
}

/** The sky is there only while something is in it. */
export function launch(particles: readonly Particle[]): void {
  const now = performance.now();
  flying.push(
    ...particles.map((particle) => ({ ...particle, from: now + (particle.delayMs ?? 0) })),
  );
  canvas ??= openSky();
}

export function clearSky(): void {
  flying = [];
}
