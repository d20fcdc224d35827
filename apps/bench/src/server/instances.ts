// What a second instance adds to accepting runs on PostgreSQL.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { seededRandom } from '@sixfold/engine';
import { median } from '../shared/statistics';
import { httpRequest } from './connection';
import { drive } from './drive';
import { casualGames } from './games';
import { type ServerProcess, startSixfold } from './processes';

const ROUNDS = 3;
const RUNS_PER_ROUND = 2000;
export const ONE_WAY_MS = 2;

/** Runs a second. */
export interface Scaling {
  readonly one: number;
  readonly two: number;
}

function relayLate(from: Socket, to: Socket): void {
  from.setNoDelay();
  from.on('data', (chunk) => setTimeout(() => to.write(chunk), ONE_WAY_MS));
  from.on('close', () => to.destroy()).on('error', () => to.destroy());
}

/** Lends the work an address that reaches the same database as if over a network. */
export async function withDistance<Result>(
  address: string,
  work: (address: string) => Promise<Result>,
): Promise<Result> {
  const { hostname, port } = new URL(address);
  const relay = createServer((client) => {
    const database = connect(Number(port || 5432), hostname);
    relayLate(client, database);
    relayLate(database, client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const distant = new URL(address);
  distant.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return work(distant.href).finally(() => relay.close());
}

/** Each instance is driven over connections of its own. */
export async function measureInstances(
  data: Record<string, string>,
  tokens: readonly string[],
): Promise<Scaling> {
  const random = seededRandom('instances');
  const both = [await startSixfold(data), await startSixfold(data)];

  async function rateOf(servers: readonly ServerProcess[]): Promise<number> {
    const runs = casualGames(RUNS_PER_ROUND).map((run) =>
      httpRequest('/api/runs', { token: random.pick(tokens), body: { run } }),
    );
    const started = performance.now();
    await Promise.all(servers.map(({ port }) => drive(port, Infinity, () => runs.pop())));
    return (1000 * RUNS_PER_ROUND) / (performance.now() - started);
  }

  const rounds: Scaling[] = [];
  while (rounds.length < ROUNDS) {
    rounds.push({ one: await rateOf(both.slice(0, 1)), two: await rateOf(both) });
  }
  await Promise.all(both.map((server) => server.stop()));
  return { one: median(rounds.map(({ one }) => one)), two: median(rounds.map(({ two }) => two)) };
}
