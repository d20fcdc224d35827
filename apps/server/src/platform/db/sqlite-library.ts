import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { messageOf, OperatorError } from '../operator-error';

/**
 * better-sqlite3 13 carries its binaries, but crashes a Node without this version of Node-API: any
 * before 22.14. Those get 12.9.0, the last for which a binary can be downloaded for Node 20.
 */
const NODE_API_FOR_CARRIED_BINARIES = 10;

const CARRIED = {
  name: 'better-sqlite3',
  advice:
    'It comes built for Linux, macOS and Windows on x64 and arm64. For another system, install python3, make and a C++ compiler, and run "npx node-gyp rebuild" in its folder.',
};
const DOWNLOADED = {
  name: 'better-sqlite3-node20',
  advice:
    'Use Node 22.14 or later, where nothing has to be downloaded or compiled. Or install Sixfold again with "--include=optional --ignore-scripts=false --foreground-scripts": that downloads SQLite from GitHub, or else compiles it with python3, make and a C++ compiler.',
};

let library: typeof Sqlite | undefined;

function loadLibrary(): typeof Sqlite {
  const isCarried = Number(process.versions.napi) >= NODE_API_FOR_CARRIED_BINARIES;
  const { name, advice } = isCarried ? CARRIED : DOWNLOADED;
  try {
    const Library = createRequire(import.meta.url)(name) as typeof Sqlite;
    // The binary is looked for only when a database is opened.
    new Library(':memory:').close();
    return Library;
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    const fault = `SQLite (${name}) does not load on Node ${process.versions.node}: ${String(cause)}`;
    throw new OperatorError(`${fault}\n${advice}`, { cause: error });
  }
}

export function sqliteConnection(file: string, options?: Sqlite.Options): Sqlite.Database {
  library ??= loadLibrary();
  return new library(file, options);
}
