import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { clientOf } from '@sixfold/server/testing/client';
import type { Environment } from '@sixfold/server/testing/databases';
import { onTestFinished } from 'vitest';

const PROGRAM = fileURLToPath(new URL('../../../dist/sixfold.js', import.meta.url));

export function launch(environment: Environment, args: string[], limits = '') {
  const command = ['-c', `${limits} exec "$@"`, 'sh', process.execPath, PROGRAM, ...args];
  const child = spawn('sh', command, { env: { PATH: process.env.PATH, ...environment } });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, output, ended };
}

/** Runs a command of the built program to its end. */
export function sixfold(environment: Environment, ...args: string[]) {
  return launch(environment, args).ended;
}

/** `sixfold serve` as a process of its own. `limits` are shell commands to run before it. */
export async function serveProcess(environment: Environment, limits?: string) {
  const { child, output, ended } = launch(environment, ['serve'], limits);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /^Sixfold is at (\S+)\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    void ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  return {
    ...clientOf(url),
    signal(name: NodeJS.Signals) {
      child.kill(name);
      return ended;
    },
  };
}
