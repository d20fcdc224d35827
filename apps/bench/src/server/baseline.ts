// The least that a Hono server can do, run as a process of its own.
import path from 'node:path';
import { serve } from '@hono/node-server';
import { sqliteConnection } from '@sixfold/server/sqlite-library';
import { Hono } from 'hono';

const [folder = '.', size = '0'] = process.argv.slice(2);
const constant = 'x'.repeat(Number(size));

const database = sqliteConnection(path.join(folder, 'baseline.db'));
database.pragma('journal_mode = WAL');
database.pragma('synchronous = FULL');
database.exec('create table if not exists rows (id integer primary key, body text not null)');
const insert = database.prepare('insert into rows (body) values (?)');

const app = new Hono()
  .get('/constant', (context) => context.text(constant))
  .post('/api/runs', async (context) => {
    insert.run(await context.req.text());
    return context.json({ stored: true });
  });

serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' }, ({ port }) => {
  console.log(`The baseline is at http://127.0.0.1:${port}`);
});
