import { existsSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../workspace/root.js';
import { output } from './processes';

export interface Toolchain {
  readonly node: number;
  readonly npm: number;
}

/** npm 12 does not run on Node 20. */
export const TOOLCHAINS: readonly Toolchain[] = [
  { node: 20, npm: 11 },
  { node: 22, npm: 11 },
  { node: 22, npm: 12 },
  { node: 24, npm: 11 },
  { node: 24, npm: 12 },
];

const KEPT_IN = path.join(ROOT, 'node_modules/.cache/sixfold/toolchains');

/** An environment with that Node, from conda-forge, and that npm. Only Node 20 has a compiler. */
export function environmentOf({ node, npm }: Toolchain): Record<string, string> {
  const nodeFolder = path.join(KEPT_IN, `node${node}`);
  const npmFolder = path.join(KEPT_IN, `npm${npm}`);
  const programs = [path.join(npmFolder, 'node_modules/.bin'), path.join(nodeFolder, 'bin')];
  const env = {
    PATH: [...programs, process.env.PATH].join(path.delimiter),
    npm_config_nodedir: nodeFolder,
    ...(node > 20 && { CC: 'false', CXX: 'false' }),
  };

  if (!existsSync(path.join(nodeFolder, 'bin/node'))) {
    output(['micromamba', 'create', '-y', '-p', nodeFolder, '-c', 'conda-forge', `nodejs=${node}`]);
  }
  if (!existsSync(path.join(npmFolder, 'node_modules/.bin/npm'))) {
    output(['npm', 'install', '--prefix', npmFolder, `npm@${npm}`], { env });
  }
  const found = ['node', 'npm'].map((tool) => /\d+/.exec(output([tool, '-v'], { env }))?.[0]);
  if (found.join() !== `${node},${npm}`)
    throw new Error(`Node and npm are ${found.join(' and ')}.`);
  return env;
}
