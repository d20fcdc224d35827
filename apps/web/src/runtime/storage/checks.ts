import { FORMAT, type PastGame, type Slot } from './schema';

type Shape = Readonly<Record<string, 'string' | 'number' | 'boolean' | 'object'>>;

function hasShape(value: unknown, shape: Shape): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(shape).every(([name, type]) => {
    const field: unknown = Reflect.get(value, name);
    return typeof field === type && field !== null && !Number.isNaN(field);
  });
}

const SUMMARY: Shape = {
  format: 'number',
  kind: 'string',
  playedAt: 'number',
  result: 'object',
  ranked: 'boolean',
  over: 'boolean',
};
const GAME: Shape = { rules: 'number', game: 'object' };
const PROGRESS: Shape = {
  actionCount: 'number',
  revision: 'number',
  msPlayed: 'number',
  extra: 'object',
};

export function isNewer(saved: Slot | PastGame): boolean {
  return saved.format > FORMAT;
}

export function isSoundSlot(slot: Slot): boolean {
  return hasShape(slot, { ...SUMMARY, ...GAME, ...PROGRESS });
}

export function isSoundPastGame(past: PastGame): boolean {
  return hasShape(past, SUMMARY) && hasShape(past.run, { ...GAME, actions: 'string' });
}
