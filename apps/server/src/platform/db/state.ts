import { randomBytes } from 'node:crypto';
import { at } from '@sixfold/engine';
import { compiledOnce } from './compiled-once';
import type { Reader } from './database';
import type { StateRow } from './tables';

export function newEpoch(): string {
  return randomBytes(8).toString('hex');
}

const stateRows = compiledOnce((sql) => sql.selectFrom('state').selectAll());

export async function readState(sql: Reader): Promise<StateRow> {
  return at(await stateRows(sql), 0);
}
