import { isDeepStrictEqual } from 'node:util';
import type { Compilable, CompiledQuery } from 'kysely';
import type { Reader } from './database';

/**
 * Kysely takes longer to write a small query than SQLite takes to run it, so a query that most
 * requests make is written once for each database. Its parameters must be the arguments, in order.
 */
export function compiledOnce<Row, Values extends unknown[]>(
  build: (sql: Reader, ...values: Values) => Compilable<Row>,
): (sql: Reader, ...values: Values) => Promise<Row[]> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();

  return async (sql, ...parameters) => {
    const { adapter } = sql.getExecutor();
    let query = byDialect.get(adapter);
    if (!query) {
      query = build(sql, ...parameters).compile();
      if (!isDeepStrictEqual(query.parameters, parameters)) {
        throw new Error(`The parameters of this query are not its arguments: ${query.sql}`);
      }
      byDialect.set(adapter, query);
    }
    return (await sql.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
