import { randomBytes } from 'node:crypto';
import { at } from '@sixfold/engine';
import { compiledOnce } from './compiled-once';
import type { Reader, Writer } from './database';
import type { StateRow } from './tables';

export function newEpoch(): string {
  return randomBytes(8).toString('hex');
}

const stateRows = compiledOnce((sql) => sql.selectFrom('state').selectAll());

export async function readState(sql: Reader): Promise<StateRow> {
  return at(await stateRows(sql), 0);
}

const raiseLastId = compiledOnce((sql, count: number) =>
  sql
    .updateTable('state')
    .set((state) => ({ last_id: state('last_id', '+', count) }))
    .returning(['last_id', 'epoch']),
);

/** Sets aside `count` ids in a row, and gives the first. */
export async function takeIds(
  { sql }: Writer,
  count: number,
): Promise<{ firstId: number; epoch: string }> {
  const { last_id, epoch } = at(await raiseLastId(sql, count), 0);
  return { firstId: last_id - count + 1, epoch };
}
