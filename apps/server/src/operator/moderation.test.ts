import { expect, it } from 'vitest';
import { packActions } from '../platform/db/packed-actions';
import { PIN } from '../testing/client';
import { describeOnBoth } from '../testing/databases';
import { ended, endless, improved, play, playOn, pointsOf, risingRuns } from '../testing/games';
import { openTestDatabase, startTestServer, TODAY } from '../testing/test-server';
import { allowNames, barWords, listBarredNames } from './names';
import { deletePlayer, findPlayers, listRuns, renamePlayer, setHidden } from './players';
import { removeRun } from './remove-run';
import { verify } from './verify';

const [low, high] = risingRuns(2, (attempt) => endless(`s${attempt}`));
const daily = (stacks: number, way = 0) => play({ mode: 'daily', date: TODAY }, stacks, way);
const signUp = async (server, name: string) =>
  (await server.post('accounts', { name, pin: PIN })).outcome;

describeOnBoth('moderation', (newData) => {
  async function setUp() {
    const data = await newData();
    const server = await startTestServer(data);
    const paco = await server.signUp('Paco_77');
    await paco.send(low);
    await paco.send(high);
    expect(await server.board('endless')).toEqual([['Paco_77', pointsOf(high)]]);
    return { server, paco, db: await openTestDatabase(data) };
  }

  it('finds players by part of a nickname, taken as plain text', async () => {
    const { server, db } = await setUp();
    await server.signUp('Paco 7');
    expect(await findPlayers(db, 'PACO')).toMatchObject([
      { name: 'Paco 7', runs: 0 },
      { name: 'Paco_77', runs: 2 },
    ]);
    expect(await findPlayers(db, 'o_')).toHaveLength(1);
    expect(await findPlayers(db, '%')).toEqual([]);
  });

  it('renames a player, on the boards too, and keeps their devices signed in', async () => {
    const { server, paco, db } = await setUp();
    await server.signUp('Marie');
    await expect(renamePlayer(db, 'paco_77', 'MARIE')).rejects.toThrow(/taken/);
    await expect(renamePlayer(db, 'Nobody', 'Luc')).rejects.toThrow(/no player/);
    await renamePlayer(db, 'paco_77', 'Luc');

    expect(await server.board('endless')).toEqual([['Luc', pointsOf(high)]]);
    expect(await paco.read('me')).toMatchObject({ id: paco.session.id, name: 'Luc' });
    await server.signIn('luc');
  });

  it('hides a player and their runs, later ones too, and shows them again', async () => {
    const { server, paco, db } = await setUp();
    const [{ id }] = await listRuns(db, 'Paco_77');
    await setHidden(db, 'Paco_77', true);
    await paco.send(improved(high));
    expect(await paco.read('leaderboards/endless')).toEqual({ entries: [], players: 0 });
    expect((await server.get(`runs/${id}`)).status).toBe(404);

    await setHidden(db, 'Paco_77', false);
    expect(await server.board('endless')).toEqual([['Paco_77', pointsOf(improved(high))]]);
  });

  it('removes a run for good, and ranks the next best', async () => {
    const { server, paco, db } = await setUp();
    await removeRun(db, Number((await paco.read('leaderboards/endless')).me.runId));
    for (const run of [high, improved(high), { ...high, actions: '' }]) {
      expect((await paco.send(run)).outcome).toBe('422 run_removed');
    }
    expect(await server.board('endless')).toEqual([['Paco_77', pointsOf(low)]]);
    await expect(removeRun(db, 999)).rejects.toThrow(/no run 999/);
  });

  it('removes one attempt at a Daily, and leaves the player free to try again', async () => {
    const { paco, db } = await setUp();
    await paco.send(daily(20));
    await removeRun(db, Number((await paco.read('leaderboards/daily')).me.runId));
    for (const run of [daily(2), daily(19), daily(20), ended(daily(20))])
      expect((await paco.send(run)).outcome).toBe('422 run_removed');
    expect(await paco.board('daily')).toEqual([]);
    expect((await paco.send(daily(20, 1))).status).toBe(200);
  });

  it("bars a removed Daily to others too, cut short or with another ending, but not another's own", async () => {
    const { server, paco, db } = await setUp();
    await paco.send(ended(daily(20)));
    await removeRun(db, Number((await paco.read('leaderboards/daily')).me.runId));
    const marie = await server.signUp('Marie');
    for (const run of [daily(20), daily(19), daily(6), ended(daily(12)), playOn(daily(15), 5, 3)]) {
      expect((await marie.send(run)).outcome).toBe('422 run_removed');
    }
    for (const run of [daily(1), playOn(daily(2), 18, 5)]) {
      expect((await marie.send(run)).status).toBe(200);
    }
  });

  it.each([true, false])(
    "keeps a hidden player's runs and nickname from a new account (the old one deleted: %s)",
    async (deletes) => {
      const { server, paco, db } = await setUp();
      await paco.send(daily(20));
      await setHidden(db, 'Paco_77', true);
      expect((await paco.send(daily(21))).status).toBe(200);
      if (deletes) await paco.request('DELETE', 'me');

      expect(await signUp(server, 'Paco_77')).toBe('409 name_taken');
      const again = await server.signUp('Luc');
      for (const run of [high, improved(high), daily(21), daily(20)]) {
        expect((await again.send(run)).body).toHaveProperty('error');
      }
      expect([await server.board('endless'), await server.board('daily')]).toEqual([[], []]);
    },
  );

  it('lets a player in good standing delete the account and bring it all back', async () => {
    const { server, paco } = await setUp();
    await paco.request('DELETE', 'me');
    await (await server.signUp('Paco_77')).send(high);
    expect(await server.board('endless')).toEqual([['Paco_77', pointsOf(high)]]);
  });

  it('keeps a removed nickname from being taken, however it is spelt, until it is allowed', async () => {
    const { server, paco, db } = await setUp();
    await server.signUp('Marie');
    await renamePlayer(db, 'Paco_77', 'Luc');
    await deletePlayer(db, 'Marie');
    for (const name of ['Paco_77', 'PACO 77', 'Pac0.77', 'marié']) {
      expect((await server.post('accounts', { name, pin: PIN })).body.error.reason).toBe(
        'name_barred',
      );
    }
    expect((await paco.request('PUT', 'me/name', { name: 'Paco_77' })).status).toBe(409);
    await server.signUp('Marie Curie');

    await allowNames(db, ['paco_77']);
    await server.signUp('Paco_77');
    expect(await listBarredNames(db)).toMatchObject([{ kind: 'name', name: 'Marie' }]);
    await expect(allowNames(db, ['Marie', 'Nobody'])).rejects.toThrow('"Nobody" is not barred.');
    expect(await listBarredNames(db)).toHaveLength(1);
  });

  it("refuses the operator's words as words, and not inside a longer one", async () => {
    const { server, db } = await setUp();
    await barWords(db, ['Troll', 'head teacher', '笨蛋']);
    for (const name of ['troll', 'Big TROLL', 'BigTroll99', 'The Head_Teacher', '大笨蛋']) {
      expect([name, await signUp(server, name)]).toEqual([name, '422 name_characters']);
    }
    for (const name of ['Trollope', 'Teacher']) await server.signUp(name);
    await expect(barWords(db, ['...'])).rejects.toThrow('"..." has no letters.');
  });

  it('deletes a player, whose runs do not come back under another nickname', async () => {
    const { server, paco, db } = await setUp();
    await paco.send(daily(5));
    await deletePlayer(db, 'Paco_77');
    expect((await paco.get('me')).status).toBe(401);

    const again = await server.signUp('Paco_78');
    for (const run of [high, daily(5)])
      expect((await again.send(run)).outcome).toBe('422 run_removed');
    expect(await server.board('endless')).toEqual([]);
  });

  it('verifies: puts scores and boards right, and reports a run that does not replay', async () => {
    const { server, paco, db } = await setUp();
    await paco.send(improved(high));
    const progress = [];
    const sound = { runs: 2, scoresMended: 0, boardRowsMended: 0, faults: [] };
    expect(await verify(db, (...counts) => progress.push(counts))).toEqual(sound);
    expect(progress).toEqual([[1, 1]]);

    await db.sql.updateTable('checkpoints').set({ points: 999_999 }).execute();
    await db.sql.updateTable('standings').set({ score: 999_999 }).execute();
    expect(await verify(db, () => {})).toEqual({ ...sound, scoresMended: 2, boardRowsMended: 5 });
    expect(await server.read('leaderboards/endless')).toMatchObject({
      entries: [{ points: pointsOf(improved(high)) }],
      players: 1,
    });

    await db.sql
      .updateTable('runs')
      .set({ actions: packActions('0>1 1>1') })
      .where('game_key', '=', low.game.seed)
      .execute();
    expect((await verify(db, () => {})).faults).toEqual([
      expect.stringMatching(/of Paco_77 does not replay. Action 2/),
    ]);
  });
});
