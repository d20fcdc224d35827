import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('../../../dist/sixfold.js', import.meta.url));

/** The built `sixfold engine`, in the small heap that is all it may need. */
export function startEngine() {
  return spawn(process.execPath, ['--max-old-space-size=96', PROGRAM, 'engine']);
}

/** Feeds one process all of `input`, and gives its replies. It must end well and say nothing else. */
export async function feedEngine(input: string | Buffer) {
  const engine = startEngine();
  engine.stdin.end(input);
  const [output, errors, [exitCode]] = await Promise.all([
    text(engine.stdout),
    text(engine.stderr),
    once(engine, 'close'),
  ]);
  if (exitCode !== 0 || errors) throw new Error(`The engine ended with ${exitCode}: ${errors}`);
  return output
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

export function askEngine(requests: readonly unknown[]) {
  return feedEngine(requests.map((request) => `${JSON.stringify(request)}\n`).join(''));
}
