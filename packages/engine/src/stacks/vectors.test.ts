import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formatBoard, parseBoard } from './board-notation';
import { placeStack } from './cascade';

const vectors = readFileSync(new URL('../../vectors/stacks.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line, index) => ({ about: `line ${index + 1}`, ...JSON.parse(line) }));

it.each(vectors)('gives the worked case: $about', ({ request, reply }) => {
  const cascade = placeStack(parseBoard(request.board), request.cell, request.stack, request.fever);
  expect({ ...cascade, board: formatBoard(cascade.board) }).toEqual(reply);
});
