import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findBinaries() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...versions
      .sort((a, b) => Number(b) - Number(a))
      .map((version) => `${DEBIAN_VERSIONS}/${version}/bin`),
  ];
  return folders.find((folder) =>
    ['initdb', 'postgres'].every((name) => existsSync(path.join(folder, name))),
  );
}

export const POSTGRES_BINARIES = findBinaries();

/** PostgreSQL refuses to run as root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export function ready(server: ChildProcess, sign: string) {
  return new Promise<void>((resolve, reject) => {
    let log = '';
    server.stderr!.on('data', (chunk: Buffer) => {
      log += chunk.toString();
      if (log.includes(sign)) resolve();
    });
    server.on('error', reject).on('exit', () => reject(new Error(`It stopped:\n${log}`)));
  });
}

/** A real PostgreSQL of the tests' own. It listens on a socket in its folder, so no port can clash. */
export async function startPostgres() {
  const folder = mkdtempSync(path.join(tmpdir(), 'sixfold-pg-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const binary = (name: string) => path.join(POSTGRES_BINARIES!, name);
  const urlOf = (name: string) => `postgres://sixfold@localhost:5432/${name}?host=${folder}`;

  execFileSync(
    binary('initdb'),
    ['-D', 'data', '-U', 'sixfold', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  let server: ChildProcess;
  let databases = 0;

  async function start() {
    const settings = ['-c', 'listen_addresses=', '-c', 'fsync=off', '-c', 'shared_buffers=16MB'];
    server = spawn(
      binary('postgres'),
      ['-D', 'data', '-p', '5432', '-k', folder, ...settings],
      options,
    );
    await ready(server, 'ready to accept connections');
  }

  /** Stops it with no warning to its clients. */
  async function crash() {
    if (server.kill('SIGQUIT')) await once(server, 'exit');
  }

  await start();
  return {
    start,
    crash,
    async newDatabase() {
      const name = `test${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return urlOf(name);
    },
    async remove() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
