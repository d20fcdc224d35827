import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Surroundings {
  cwd?: string;
  env?: Record<string, string>;
}

/** Ten minutes, since `npm start` may first have to compile SQLite. */
const TRIES_TO_CONNECT = 6000;

/** Without what `npm run` added, so that a command behaves as it would in a person's shell. */
function shellEnvironment(added: Surroundings['env']): NodeJS.ProcessEnv {
  const fromNpmRun =
    /^npm_(package|lifecycle|execpath|node_execpath|config_(local_prefix|loglevel))|^INIT_CWD$/;
  const kept = Object.entries(process.env).filter(([name]) => !fromNpmRun.test(name));
  return { ...Object.fromEntries(kept), ...added };
}

/** Runs a command to its end and returns what it printed. A failure throws. */
export function output([command = '', ...args]: string[], { cwd, env }: Surroundings = {}): string {
  return execFileSync(command, args, {
    cwd,
    env: shellEnvironment(env),
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

/** Repeats `attempt` until a server that has just been started lets it through. */
export async function onceUp<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === TRIES_TO_CONNECT) throw error;
      await sleep(100, undefined, { ref: false });
    }
  }
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  // The whole group, since npm's shell does not pass a signal on to the server.
  process.kill(-child.pid);
  await once(child, 'close');
}

/** Keeps a server running for as long as `work` takes. */
export async function whileRunning(
  [command = '', ...args]: string[],
  { cwd, env }: Surroundings,
  work: () => Promise<void>,
): Promise<void> {
  const child = spawn(command, args, { cwd, env: shellEnvironment(env), detached: true });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (printed += String(chunk)));
  }
  const stoppedEarly = once(child, 'close').then(() => {
    throw new Error(`${command} stopped:\n${printed}`);
  });
  try {
    await Promise.race([work(), stoppedEarly]);
  } finally {
    await stop(child);
  }
}
