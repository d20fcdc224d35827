import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { describeOnPostgres, newSqlite, temporaryFolder } from '@sixfold/server/testing/databases';
import { endless } from '@sixfold/server/testing/games';
import { Command } from 'commander';
import { expect, it } from 'vitest';
import { addServerCommands } from './commands';
import { seedFollower, writeRuns } from './testing/load';
import { serveProcess, sixfold } from './testing/program';

it('has help for every command, which names the settings that it reads', () => {
  let help = '';
  const program = new Command().configureOutput({ writeOut: (text) => (help = help + text) });
  addServerCommands(program);
  const commands = program.commands.flatMap((command) =>
    command.commands.length > 0 ? command.commands : [command],
  );
  expect(commands).toHaveLength(12);
  for (const command of commands) {
    help = '';
    command.outputHelp();
    expect(help).toContain('DATA_DIR');
    expect(command.description()).toMatch(/^[A-Z].+\.$/);
  }
});

it('backs up a server that is being written to, and restores it elsewhere', async () => {
  const data = { ...newSqlite(), RATE_LIMIT: 'off' };
  const paco = await (await serveProcess(data)).signUp('Paco');
  const file = path.join(temporaryFolder(), "Paco's backup.db");
  const load = writeRuns(paco, 's', 30);
  await load.midway;
  const before = [...load.acknowledged];
  expect(await sixfold(data, 'backup', file)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('SECRET'),
  });
  await load.stop();

  expect(await sixfold(data, 'restore', file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^[^\n]+--force[^\n]+\n$/),
  });
  const elsewhere = newSqlite();
  copyFileSync(path.join(data.DATA_DIR, 'secret'), path.join(elsewhere.DATA_DIR, 'secret'));
  expect((await sixfold(elsewhere, 'restore', file)).stdout).toMatch(
    /^Restored 1 player and [\d,]+ runs/,
  );
  const restored = await (await serveProcess(elsewhere)).signIn('Paco');
  expect(await seedFollower()(restored)).toEqual(expect.arrayContaining(before));
});

it('moderates a running server', async () => {
  const data = newSqlite();
  const paco = await (await serveProcess(data)).signUp('Paco');
  await paco.send(endless('first', 1));
  await paco.send(endless('second', 1));
  const { runId } = (await paco.read('leaderboards/endless')).me;

  await sixfold(data, 'player', 'rename', 'paco', 'Zoé Marçal');
  await sixfold(data, 'remove-run', runId);
  expect(await paco.board('endless')).toEqual([['Zoé Marçal', 0]]);
  expect((await sixfold(data, 'player', 'runs', 'zoé marçal')).stdout).toMatch(
    /^id .+\n\d+ .+ endless +second\n$/,
  );
  await sixfold(data, 'player', 'hide', 'Zoé Marçal');
  expect((await sixfold(data, 'player', 'find', 'ZO')).stdout).toMatch(/1 +hidden +Zoé Marçal\n$/);

  expect((await sixfold(data, 'player', 'delete', 'Zoé Marçal')).stderr).toContain('--yes');
  expect((await paco.get('me')).status).toBe(200);
  await sixfold(data, 'player', 'delete', 'Zoé Marçal', '--yes');
  expect((await paco.get('me')).status).toBe(401);
});

describeOnPostgres('move-to-postgres', (newData) => {
  it('is one command', async () => {
    const data = await newData();
    const paco = await (await serveProcess({ ...data, DATABASE_URL: '' })).signUp('Paco');
    await paco.send(endless('a', 1));
    expect((await sixfold(data, 'move-to-postgres')).stdout).toMatch(
      /^Copied 1 player and 1 run to/,
    );
    expect(await seedFollower()(paco.at((await serveProcess(data)).url))).toEqual(['a']);
  });
});
