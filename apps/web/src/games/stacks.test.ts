import { startGame } from '@sixfold/engine/stacks';
import { describe, expect, it } from 'vitest';
import { stacksRules } from './shared/stacks';

const endless = { mode: 'endless', seed: 'a' };
const level = { mode: 'level', level: 12, seed: 'a' };
const reached = (game, changes) => [{ ...startGame(game), ...changes }, game];

describe('what storage keeps of Stacks', () => {
  it('ranks a game with tools apart from one without', () => {
    const changes = { points: 900, bestCombo: 4, usedTools: true };
    expect(stacksRules.records(...reached(endless, changes))).toEqual({
      'points/endless/with': 900,
      'combo/endless/with': 4,
    });
  });

  it('unlocks the next level only on a win', () => {
    expect(stacksRules.records(...reached(level, { status: 'over', bestCombo: 9 }))).toEqual({});
    expect(stacksRules.records(...reached(level, { status: 'won', bestCombo: 5 }))).toEqual({
      'stars/level/12': 2,
      unlockedLevel: 13,
    });
  });

  it('sends Endless every 25 stacks and on leaving, and no other unfinished game', () => {
    const sent = (game, placed, left) =>
      stacksRules.isCheckpoint(...reached(game, { placed }), left);
    expect([0, 24, 25, 26, 50].filter((placed) => sent(endless, placed, false))).toEqual([25, 50]);
    expect([sent(endless, 7, true), sent(level, 25, true)]).toEqual([true, false]);
  });
});
