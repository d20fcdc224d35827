import { existsSync } from 'node:fs';
import path from 'node:path';

interface Search {
  /** An environment variable that names the program. */
  setting?: string;
  names?: string[];
  usualPlaces?: string[];
}

export function findProgram({ setting, names = [], usualPlaces = [] }: Search) {
  const named = setting && process.env[setting];
  if (named && !existsSync(named)) throw new Error(`${setting} is ${named}, which does not exist.`);
  if (named) return named;

  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, ...usualPlaces].find(existsSync);
}
