import { expect, it } from 'vitest';
import { PIN } from '../../testing/client';
import { describeOnBoth } from '../../testing/databases';
import { pointsOf, scoring } from '../../testing/games';
import { openTestDatabase, startTestServer } from '../../testing/test-server';
import { isOffensive } from './offensive';
import { nameColumns } from './spelling';

const SPELLINGS = [
  ['Νίκος', 'ΝΙΚΟΣ'],
  ['Oʻktam', "O'ktam"],
  ['علی', 'علي'],
  ['علی\u200cرضا', 'علیرضا'],
  ['محمد\u200cحسین', 'محمد حسين'],
  ['فَاطِمَة', 'فاطمه'],
  ['ג׳ורג׳', "ג'ורג'"],
  ['דָּוִד', '\u200fדוד'],
  ['Алёна', 'АЛЕНА'],
  ['Ștefan', 'Ştefan'],
  ['İlknur', 'ILKNUR'],
  ['山田 太郎', '山田太郎'],
  ['مریم۷۷', 'مريم77'],
];

const rename = (player, name: string) => player.request('PUT', 'me/name', { name });

describeOnBoth('nicknames', (newData) => {
  it('signs in by any usual spelling, which nobody else can then take', async () => {
    const server = await startTestServer(await newData());
    for (const [name, typed] of SPELLINGS) {
      await server.signUp(name);
      expect((await server.signIn(typed)).session.name).toBe(name.normalize());
      const other = await server.post('accounts', { name: typed, pin: PIN });
      expect([typed, other.outcome]).toEqual([typed, '409 name_taken']);
    }
  });

  it('keeps apart two released accounts that differ by spelling alone', async () => {
    const data = await newData();
    const server = await startTestServer(data);
    await server.signUp('Алёна');
    await server.signUp('Second');
    const { sql } = await openTestDatabase(data);
    await sql
      .updateTable('accounts')
      .set(nameColumns('Алена'))
      .where('name', '=', 'Second')
      .execute();
    for (const name of ['Алёна', 'Алена']) {
      expect((await server.signIn(name.toUpperCase())).session.name).toBe(name);
    }
  });

  it('takes a PIN in the digits of any script', async () => {
    const server = await startTestServer(await newData());
    await server.signUp('Paco', '٥٨٢٩٤٧');
    for (const pin of ['582947', '۵۸۲۹۴۷', '५८२९४७']) await server.signIn('Paco', pin);
  });

  it('names emoji and offence as the cause, under a code that the first release knows', async () => {
    const server = await startTestServer(await newData());
    const refusalOf = async (name: string) =>
      (await server.post('accounts', { name, pin: PIN })).body.error;
    expect(await refusalOf('Mia❤️')).toEqual({
      code: 'name_characters',
      reason: 'name_emoji',
      message: expect.stringContaining('emoji'),
    });
    expect(await refusalOf('Fuck you')).toMatchObject({
      code: 'name_characters',
      reason: 'name_offensive',
    });
  });

  it('lets a player change their own, on the boards and on every device', async () => {
    const server = await startTestServer(await newData());
    const [phone, tablet] = [await server.signUp('Paco'), await server.signIn('Paco')];
    await server.signUp('Marie');
    await phone.send(scoring('a'));
    expect(await server.board('endless')).toHaveLength(1);

    expect((await rename(phone, 'MARIE')).outcome).toBe('409 name_taken');
    expect((await rename(phone, 'Shithead')).status).toBe(422);
    expect((await rename(phone, 'PACO')).body).toEqual({ name: 'PACO' });
    expect((await rename(phone, ' Francisco ')).body).toEqual({ name: 'Francisco' });
    expect(await server.board('endless')).toEqual([['Francisco', pointsOf(scoring('a'))]]);
    expect(await tablet.read('me')).toMatchObject({ id: phone.session.id, name: 'Francisco' });
    await server.signIn('francisco');
    await server.signUp('Paco');
  });

  it('gives a nickname to one of those who ask for it at once, at any instance', async () => {
    const data = await newData();
    const servers = [await startTestServer(data), await startTestServer(data)];
    const marie = await servers[0].signUp('Marie');
    const replies = await Promise.all([
      rename(marie, 'Νίκος'),
      servers[0].post('accounts', { name: 'ΝΙΚΟΣ', pin: PIN }),
      servers[1].post('accounts', { name: 'νικος', pin: PIN }),
    ]);
    expect(replies.filter(({ outcome }) => outcome === '409 name_taken')).toHaveLength(2);
  });
});

describeOnBoth('signing up', (newData) => {
  it('can be closed, and those who have an account still sign in', async () => {
    const data = await newData();
    await (await startTestServer(data)).signUp('Paco');
    const closed = await startTestServer({ ...data, SIGN_UP: 'closed', INVITATION_WORD: 'a' });
    expect((await closed.read('health')).signUp).toBe('closed');
    expect(
      (await closed.post('accounts', { name: 'Marie', pin: PIN, invitation: 'a' })).outcome,
    ).toBe('403 sign_ups_closed');
    await closed.signIn('Paco');
  });

  it('can ask for a word, typed in any case', async () => {
    const server = await startTestServer({
      ...(await newData()),
      INVITATION_WORD: '"Crème brûlée"',
    });
    const signUp = async (invitation?: string) =>
      (await server.post('accounts', { name: 'Marie', pin: PIN, invitation })).outcome;
    expect((await server.read('health')).signUp).toBe('invitation');
    for (const word of [undefined, '', 'flan'])
      expect(await signUp(word)).toBe('403 invitation_wrong');
    expect(await signUp(' CRÈME  brûlée\n')).toBe('201 ok');
    await server.signIn('Marie');
  });
});

it.each(['Fuck you', 'xXfuckerXx', 'sh1t', 'BigAss99', 'f.u.c.k', 'Hitler88', 'Salope', 'Caralho'])(
  'finds %s offensive',
  (name) => expect(isOffensive(name)).toBe(true),
);

it.each([
  'Dick',
  'Van Dyke',
  'Hancock',
  'Cassandra',
  'Yamashita',
  'Kshitij',
  'Assunção',
  'Cumberbatch',
  'Scunthorpe',
  'Analía',
  'Titouan',
  'Pornthip',
  'Fukuda',
  'Ngọc Bích',
  'Fu Wei',
  'Airlangga',
  'Dildora',
  'Гліб',
  'Nigar',
  'Kike',
  'Wankhede',
])('takes %s for the name that it is', (name) => expect(isOffensive(name)).toBe(false));
