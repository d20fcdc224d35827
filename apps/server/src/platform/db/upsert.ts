import { type DataTable, TABLE_KEYS } from './tables';

/** The statement that adds the rows of `source` to a table, replacing those with the same key. */
export function upsertSql(
  table: DataTable,
  columns: readonly string[],
  source: string,
  changed = columns,
): string {
  const key: readonly string[] = TABLE_KEYS[table];
  const updates = changed
    .filter((column) => !key.includes(column))
    .map((column) => `${column} = excluded.${column}`);
  return `insert into ${table} (${columns.join(', ')}) ${source}
    on conflict (${key.join(', ')}) do update set ${updates.join(', ')}`;
}
