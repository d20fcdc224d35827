import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { readHistory } from '../storage/history';
import { owner } from '../storage/owner';
import { records } from '../storage/records';
import { peekSlots } from '../storage/slots';
import { becomeNewPlayer, open, play, stored } from '../storage/testing/counting';
import { readUnsent, settleUnsent } from '../storage/unsent';

const pastActions = async () => (await readHistory()).map(({ run }) => run.actions).sort();
const unsentActions = async () => (await readUnsent(owner.value)).map(({ run }) => run.actions);

describe('a saved session', () => {
  it('changes state at once and returns the events', async () => {
    const session = await open();
    expect(session.play('7')).toEqual(['+7']);
    expect(session.state.value.total).toBe(7);
  });

  it('changes nothing on an illegal action', async () => {
    const session = await play(await open(), '1');
    expect(() => session.play('x')).toThrow('x is not a number');
    expect(session.run().actions).toBe('1');
  });

  it('reopens where it was, with its clock and extra data', async () => {
    const session = await play(await open(), '1 2 3');
    session.setMsPlayed(4000);
    session.setExtra({ undoFloor: 2 });
    await session.saved();

    const reopened = await open({ newGame: () => ({ seed: 'other' }) });
    expect(reopened.run()).toEqual({ rules: 1, game: { seed: 'a' }, actions: '1 2 3' });
    expect([reopened.msPlayed.value, reopened.extra.value]).toEqual([4000, { undoFloor: 2 }]);
    expect((await peekSlots()).get('counting').result).toEqual({ total: 6 });
  });

  it('writes as much for the 500th action as for the first', async () => {
    const session = await open();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    async function bytesOfOneAction() {
      await session.saved();
      put.mockClear();
      await play(session, '0');
      return JSON.stringify(put.mock.calls).length;
    }
    session.play('1');
    const first = await bytesOfOneAction();
    await play(session, Array(500).fill('0').join(' '));
    expect(await bytesOfOneAction()).toBeLessThan(first + 20);
    put.mockRestore();
  });

  it('stores what it shows after any mix of steps', async () => {
    const steps = fc.array(fc.constantFrom('1', '25', '60', 'undo', 'restart', 'wait'));
    const property = fc.asyncProperty(steps, async (list) => {
      becomeNewPlayer();
      const session = await open();
      for (const step of list) {
        if (step === 'wait') await session.saved();
        else if (step === 'undo') session.rewind(2);
        else if (step === 'restart' || session.state.value.total >= 100) session.restart({});
        else session.play(step);
      }
      session.close();
      await session.saved();
      expect(await stored('journal')).toEqual(session.actions.value);
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });
});

describe('the end of a game', () => {
  it('puts it in the history, the records and the outbox, and frees the slot', async () => {
    await play(await open(), '60 41');
    expect(await readHistory()).toMatchObject([{ result: { total: 101 }, over: true }]);
    expect(records.value).toEqual({ total: 101 });
    expect(await unsentActions()).toEqual(['60 41']);
    expect((await open()).actions.value).toEqual([]);
  });

  it('keeps a game that is left for another, unless it had not begun', async () => {
    const session = await open();
    session.restart({ seed: 'b' });
    await play(session, '3');
    await (await open({ resumes: () => false })).saved();
    expect(await pastActions()).toEqual(['3 e']);
  });

  it('sets no record and sends nothing when unranked', async () => {
    await play(await open({ ranked: false }), '25 80');
    expect(await readHistory()).toMatchObject([{ ranked: false }]);
    expect([records.value, await unsentActions()]).toEqual([{}, []]);
  });
});

describe('the unsent marks', () => {
  it('hold only the latest run of a game', async () => {
    const session = await play(await open(), '25 25 1');
    expect(await unsentActions()).toEqual(['25 25']);
    await play(session, '70');
    expect(await unsentActions()).toEqual(['25 25 1 70']);
  });

  it('take a checkpoint when the board is left', async () => {
    const session = await play(await open(), '1 2');
    session.close();
    await session.saved();
    expect(await unsentActions()).toEqual(['1 2']);
  });

  it('keep a checkpoint reached while the one before was on its way', async () => {
    const session = await play(await open(), '25');
    const [sending] = await readUnsent(owner.value);
    await play(session, '25');
    await settleUnsent(sending);
    expect(await unsentActions()).toEqual(['25 25']);
  });
});

describe('two tabs', () => {
  it('follow each other', async () => {
    const [first, second] = [await open(), await open()];
    await play(first, '1 2');
    first.setMsPlayed(900);
    await first.saved();
    await second.saved();
    expect([second.run().actions, second.msPlayed.value]).toEqual(['1 2', 900]);
    expect(second.jumps.value).toBeGreaterThan(0);
  });

  it('never let the one that missed the news overwrite the other', async () => {
    const forgotten = await play(await open(), '1');
    forgotten.close();
    await play(await open(), '2 3');
    await play(forgotten, '9');
    expect(await stored('journal')).toEqual(['1', '2', '3']);
    expect(forgotten.run().actions).toBe('1 2 3');
  });
});

it('shows each player of a shared device their own games alone', async () => {
  const first = owner.value;
  await play(await open(), '100');
  await play(await open(), '5');

  becomeNewPlayer();
  expect((await open()).actions.value).toEqual([]);
  expect([await pastActions(), records.value]).toEqual([[], {}]);

  owner.value = first;
  expect((await open()).actions.value).toEqual(['5']);
  expect([await pastActions(), records.value]).toEqual([['100'], { total: 100 }]);
});
