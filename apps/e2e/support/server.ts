import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const PROGRAM = path.resolve(import.meta.dirname, '../../cli/dist/sixfold.js');

function printedAddress(child: ChildProcessWithoutNullStreams) {
  return new Promise<string>((resolve, reject) => {
    let output = '';
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const port = /http:\/\/(?:127\.0\.0\.1|localhost):(\d+)\D/.exec(output)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
    child.on('exit', () => reject(new Error(`The server stopped:\n${output}`)));
  });
}

/** The real `sixfold serve` on a free port and an empty database. It can be stopped and restarted. */
export async function startServer(settings = {}) {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'sixfold-e2e-'));
  const env = { PATH: process.env.PATH, DATA_DIR: dataDir, RATE_LIMIT: 'off', ...settings };
  let child: ChildProcessWithoutNullStreams;

  const server = {
    url: '',
    dataDir,
    env,
    async start() {
      const PORT = server.url ? new URL(server.url).port : '0';
      child = spawn(process.execPath, [PROGRAM, 'serve'], { env: { ...env, PORT } });
      server.url = await printedAddress(child);
    },
    async stop() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill();
      await once(child, 'exit');
    },
    async remove() {
      await server.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}
