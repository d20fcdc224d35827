import { type DailyReply, dailySchema, dateParamsSchema, DAY_MS, utcDate } from '@sixfold/api';
import { dailyOf, isDate } from '@sixfold/engine/stacks';
import { type Endpoint, endpoint } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/http/refusal';
import type { Services } from '../../platform/services';
import { storeDailies } from './store';

/** Asking for an older date stores nothing, so that nobody can fill the table by asking. */
const DAYS_STORED_ON_REQUEST = 366;

async function readDaily({ db, now }: Services, date: string): Promise<DailyReply> {
  if (!isDate(date) || date > utcDate(now())) {
    throw new Refusal('not_found', `There is no Daily for ${date} yet.`);
  }
  const row = await db.sql
    .selectFrom('dailies')
    .selectAll()
    .where('date', '=', date)
    .executeTakeFirst();
  if (row) return { ...row, formula: JSON.parse(row.formula) as DailyReply['formula'] };

  if (now() - Date.parse(date) < DAYS_STORED_ON_REQUEST * DAY_MS) {
    await db.write((writer) => storeDailies(writer, [date]));
  }
  const { seed, formula } = dailyOf(date);
  return { date, seed, formula: { ...formula } };
}

export function dailyEndpoints(services: Services): Endpoint[] {
  return [
    endpoint({
      name: 'readDaily',
      method: 'get',
      path: '/api/daily/:date',
      summary: 'The seed and the formula of the Daily of a UTC date.',
      access: 'anyone',
      params: dateParamsSchema,
      reply: dailySchema,
      refusals: ['not_found'],
      handle: ({ params }) => readDaily(services, params.date),
    }),
  ];
}
