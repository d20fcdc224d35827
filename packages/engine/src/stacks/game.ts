import { isRecord } from '../game/replay';
import { malformedGame, quote, RuleError } from '../rule-error';
import { FIELD_PARSERS } from './fields';
import { type Game, type Mode, MODE_TABLE, MODES } from './modes';

function parseMode(value: unknown): Mode {
  const mode = MODES.find((known) => known === value);
  if (mode) return mode;
  const cause =
    typeof value === 'string' ? `There is no mode ${quote(value)}` : 'A game needs a mode';
  throw new RuleError('unknown-mode', `${cause}: the modes are ${MODES.join(', ')}.`);
}

export function parseGame(value: unknown): Game {
  if (!isRecord(value)) throw malformedGame('A game is an object with a mode.');
  const mode = parseMode(value.mode);
  const game: Record<string, unknown> = { mode };
  for (const field of MODE_TABLE[mode].fields) game[field] = FIELD_PARSERS[field](value[field]);
  return game as Game;
}
