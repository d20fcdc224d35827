import { sum } from '../list';
import { RuleError } from '../rule-error';
import type { Action, Placement } from './action';
import { type Cell, FREE, HOLE } from './board';
import { contentOf } from './cascade';
import { checkTime } from './clock';
import { HAND_SIZE } from './deal';
import { endingOf } from './ending';
import { boardAfter, type Ending, type GameEvent } from './events';
import { FEVER_COMBO } from './points';
import { landingCell, rockGap } from './rocks';
import { rulebook } from './rulebooks';
import type { Stack } from './stack';
import { handFor, type State } from './state';

/** A state, and the events that led to it. */
export interface Step {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/** Carries a step further: some fields change, and some more events have happened. */
function extend(step: Step, changes: Partial<State>, ...events: GameEvent[]): Step {
  return { state: { ...step.state, ...changes }, events: [...step.events, ...events] };
}

function dealNextHand(step: Step): Step {
  const handNumber = step.state.handNumber + 1;
  const hand = handFor({ ...step.state, handNumber });
  const hasRunOut = hand.every((stack) => stack === null);
  return hasRunOut ? step : extend(step, { hand, handNumber }, { type: 'hand', hand });
}

function stackInSlot({ hand }: State, slot: number): Stack {
  const stack = hand[slot];
  if (stack) return stack;
  if (stack === null) throw new RuleError('used-slot', `Slot ${slot} is already used.`);
  throw new RuleError('no-such-slot', `There is no slot ${slot}: they are 0 to ${HAND_SIZE - 1}.`);
}

function runCascade(step: Step, { slot, cell }: Placement): Step {
  const { state } = step;
  const stack = stackInSlot(state, slot);
  const cascade = rulebook(state.rules).placeStack(state.board, cell, stack, state.fever);
  const changes = {
    board: cascade.board,
    hand: state.hand.map((held, index) => (index === slot ? null : held)),
    points: state.points + cascade.points,
    bestCombo: Math.max(state.bestCombo, cascade.combo),
    fever: cascade.fever,
    placed: state.placed + 1,
  };
  const events: GameEvent[] = [{ type: 'place', slot, cell, stack }, ...cascade.events];
  if (cascade.combo >= FEVER_COMBO) events.push({ type: 'fever', stacks: cascade.fever });
  return extend(step, changes, ...events);
}

/** Collections count towards a goal of tokens, and win time on a clock. */
function creditCollections(step: Step): Step {
  const collections = step.events.filter((event) => event.type === 'collect');
  if (collections.length === 0) return step;

  const { setup, msAllowed = 0 } = step.state;
  const wanted = setup.goal?.type === 'tokens' ? setup.goal.colour : undefined;
  const counted = collections.filter(({ colour }) => !wanted || colour === wanted);
  const collected = step.state.collected + sum(counted.map(({ count }) => count));
  if (!setup.clock) return extend(step, { collected });

  const msGained = collections.length * setup.clock.msPerCollection;
  return extend(step, { collected, msAllowed: msAllowed + msGained }, { type: 'time', msGained });
}

function countDownToRock(step: Step): Step {
  const { setup, board, rockCountdown = 0, rocksFallen } = step.state;
  if (!setup.fallingRocks) return step;
  if (rockCountdown > 1) return extend(step, { rockCountdown: rockCountdown - 1 });

  const cell = landingCell(board, setup.seed, rocksFallen);
  const fallen = cell === undefined ? rocksFallen : rocksFallen + 1;
  const changes = { rocksFallen: fallen, rockCountdown: rockGap(setup.fallingRocks, fallen) };
  if (cell === undefined) return extend(step, changes);

  const event = { type: 'rock', cell } as const;
  return extend(step, { ...changes, board: boardAfter(board, event) }, event);
}

function place(step: Step, placement: Placement): Step {
  const placed = countDownToRock(creditCollections(runCascade(step, placement)));
  return placed.state.hand.every((stack) => stack === null) ? dealNextHand(placed) : placed;
}

function hammer(step: Step, cell: Cell): Step {
  const { board, hammers } = step.state;
  if (hammers === 0) throw new RuleError('no-tool-left', 'No hammer is left.');
  const removed = contentOf(board, cell);
  if (removed === FREE || removed === HOLE) {
    throw new RuleError('nothing-to-hammer', `Cell ${cell} has no stack or rock to hammer.`);
  }
  const event = { type: 'hammer', cell, removed } as const;
  const changes = { board: boardAfter(board, event), hammers: hammers - 1, usedTools: true };
  return extend(step, changes, event);
}

function reroll(step: Step): Step {
  const { rerolls } = step.state;
  if (rerolls === 0) throw new RuleError('no-tool-left', 'No reroll is left.');
  return dealNextHand(extend(step, { rerolls: rerolls - 1, usedTools: true }, { type: 'reroll' }));
}

function finish(step: Step, ending: Ending | undefined): Step {
  if (!ending) return step;
  const status = ending === 'goal' ? 'won' : 'over';
  return extend(step, { status, ending }, { type: 'end', ending });
}

function perform(step: Step, action: Action): Step {
  switch (action.type) {
    case 'place':
      return place(step, action);
    case 'hammer':
      return hammer(step, action.cell);
    case 'reroll':
      return reroll(step);
    case 'end':
      return step;
  }
}

/** The one way that a game moves on. An illegal action throws a `RuleError`. */
export function applyAction(state: State, action: Action): Step {
  if (state.status !== 'playing') {
    throw new RuleError('game-over', 'The game is over: no action can come after the end.');
  }
  checkTime(state, action);
  const counted = { ...state, actions: state.actions + 1, msPlayed: action.ms ?? state.msPlayed };
  const step = perform({ state: counted, events: [] }, action);
  return finish(step, action.type === 'end' ? 'ended' : endingOf(step.state));
}
