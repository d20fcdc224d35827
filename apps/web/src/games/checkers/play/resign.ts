import {
  clockwiseFrom,
  type Colour,
  type Match,
  peopleInPlay,
  resignAction,
} from '@sixfold/engine/checkers';
import { matchOf } from '../../shared/checkers';
import { confirm } from '../../../platform/ui/confirm';
import { text } from '../text';
import { colourInWords } from '../words';
import type { CheckersSession } from './session';

/** The person whose turn it is, or is next. */
export function personToResign(match: Match): Colour | undefined {
  const { turn } = match.position;
  const people = peopleInPlay(match);
  return turn ? clockwiseFrom(turn).find((colour) => people.includes(colour)) : undefined;
}

export async function askToResign(
  session: CheckersSession,
  play: (action: string) => void,
): Promise<void> {
  const match = matchOf(session.state.value);
  const colour = personToResign(match);
  if (!colour) return;

  const { resign, resignWarning, takenOver } = text.value;
  const othersPlayOn = peopleInPlay(match).length > 1;
  const message = resignWarning(colourInWords(colour)) + (othersPlayOn ? ` ${takenOver}` : '');
  const agreed = await confirm({ title: resign, message, action: resign, dangerous: true });
  // The game may have moved on behind the question.
  if (agreed && personToResign(matchOf(session.state.value)) === colour) play(resignAction(colour));
}
