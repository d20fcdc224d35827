import { randomBytes } from 'node:crypto';
import type { Reader, Writer } from './database';
import type { StateRow } from './tables';

export function newEpoch(): string {
  return randomBytes(8).toString('hex');
}

export function readState(sql: Reader): Promise<StateRow> {
  return sql.selectFrom('state').selectAll().executeTakeFirstOrThrow();
}

/** Sets aside `count` ids in a row, and gives the first. */
export async function takeIds(
  { sql }: Writer,
  count: number,
): Promise<{ firstId: number; epoch: string }> {
  const { last_id, epoch } = await sql
    .updateTable('state')
    .set((state) => ({ last_id: state('last_id', '+', count) }))
    .returning(['last_id', 'epoch'])
    .executeTakeFirstOrThrow();
  return { firstId: last_id - count + 1, epoch };
}
