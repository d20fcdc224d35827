import { setTimeout as pause } from 'node:timers/promises';
import { range } from '@sixfold/engine';
import { percentile } from '../shared/statistics';
import { type Connection, openConnection } from './connection';

export const CONNECTIONS = 32;

export interface Load {
  readonly perSecond: number;
  readonly p99Ms: number;
}

/** Keeps every connection busy until the time is up, or there are no more requests. */
export async function drive(
  port: number,
  seconds: number,
  nextRequest: () => string | undefined,
): Promise<Load> {
  const connections = await Promise.all(range(CONNECTIONS).map(() => openConnection(port)));
  const latencies: number[] = [];
  const started = performance.now();

  await Promise.all(
    connections.map(async (connection) => {
      while (performance.now() < started + seconds * 1000) {
        const request = nextRequest();
        if (request === undefined) break;
        const sent = performance.now();
        await connection.ask(request);
        latencies.push(performance.now() - sent);
      }
      connection.close();
    }),
  );
  const elapsed = (performance.now() - started) / 1000;
  return { perSecond: latencies.length / elapsed, p99Ms: percentile(latencies, 0.99) };
}

/** Sends requests on a timetable, whether or not the earlier ones have been answered. All must succeed. */
export async function sendSteadily(
  port: number,
  { seconds, perSecond }: { seconds: number; perSecond: number },
  nextRequest: () => string,
): Promise<void> {
  const idle: Connection[] = [];
  await Promise.all(
    range(Math.ceil(seconds * perSecond)).map(async (index) => {
      await pause((index * 1000) / perSecond);
      const connection = idle.pop() ?? (await openConnection(port));
      await connection.ask(nextRequest());
      idle.push(connection);
    }),
  );
  for (const connection of idle) connection.close();
}

export async function replySize(port: number, request: string): Promise<number> {
  const connection = await openConnection(port);
  const size = await connection.ask(request);
  connection.close();
  return size;
}
