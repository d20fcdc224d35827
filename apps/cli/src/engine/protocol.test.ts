import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, it } from 'vitest';
import { feedEngine, startEngine } from './testing/engine-process';

const START = '{"op":"checkers.start","players":2}';
const started = { position: expect.stringMatching(/^b\/bb\//) };

it('takes a byte-order mark, CRLF, blank lines and a last line with no end', async () => {
  const replies = await feedEngine(`\uFEFF${START}\r\n\r\n  \n${START}`);
  expect(replies).toEqual([started, started]);
});

it('names the cause of each line that it cannot read, and carries on', async () => {
  const cases = [
    ['{"op":', 'bad-json'],
    ['[]', 'bad-request'],
    ['null', 'bad-request'],
    ['{"op":"constructor"}', 'unknown-op'],
    ['['.repeat(2_000_000) + ']'.repeat(2_000_000), 'bad-request'],
    [`[${'{},'.repeat(1_300_000)}0]`, 'bad-request'],
    [`"${'x'.repeat(5_000_000)}"`, 'line-too-long'],
  ];
  const replies = await feedEngine([...cases.map(([line]) => line), START].join('\n'));
  expect(replies.pop()).toEqual(started);
  expect(replies.map(({ error }) => error.code)).toEqual(cases.map(([, code]) => code));
});

it('answers each request before the next is written', async () => {
  const engine = startEngine();
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  for (let turn = 0; turn < 2; turn++) {
    engine.stdin.write(`${START}\n`);
    expect(JSON.parse((await lines.next()).value)).toEqual(started);
  }
  engine.stdin.end();
  expect(await once(engine, 'exit')).toEqual([0, null]);
});
