import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { OperatorError } from '@sixfold/server';

/** `npm run` moves to the checkout's top, but a file is named from where the command was typed. */
export function fileNamed(name: string): string {
  const isFromCheckout = process.env.npm_lifecycle_event === 'sixfold';
  return path.resolve((isFromCheckout && process.env.INIT_CWD) || '.', name);
}

/** The `NAME=VALUE` lines of a file such as the service's. */
export function settingsIn(name: string): object {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(fileNamed(name)));
    return parseEnv(text.replace(/\r\n?/g, '\n'));
  } catch (error) {
    throw new OperatorError(`Could not read settings from ${name}: ${(error as Error).message}.`);
  }
}
