import { type Context, contextOf } from '../../board/renderer/sprite';
import { particlesOf } from './displays';
import type { Launch } from './launch';
import type { Particle } from './particles';

/** Kept, because Firefox throws if a canvas from the page is asked for its context twice. */
let context: Context | undefined;
let flying: (Particle & { readonly from: number })[] = [];
let frame = 0;

function drawFrame(latest: Launch): void {
  if (!context) return;
  const now = performance.now();
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  flying = flying.filter(({ from, ms }) => now < from + ms);
  for (const { from, ms, draw } of flying) {
    if (now < from) continue;
    context.setTransform(latest.density, 0, 0, latest.density, 0, 0);
    context.globalAlpha = 1;
    draw(context, (now - from) / ms);
  }
  if (flying.length > 0) frame = requestAnimationFrame(() => drawFrame(latest));
  else postMessage(latest.number);
}

addEventListener('message', ({ data: launch }: MessageEvent<Launch>) => {
  if (launch.canvas) {
    context = contextOf(launch.canvas);
    flying = [];
  }
  const now = performance.now();
  for (const particle of particlesOf(launch)) {
    flying.push({ ...particle, from: now + (particle.delayMs ?? 0) });
  }
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => drawFrame(launch));
});
