import { sum } from '@sixfold/engine';
import type { Mode, Stack } from '@sixfold/engine/stacks';
import type { ComponentType, VNode } from 'preact';
import { Link } from '../../../platform/navigation/Link';
import type { Destination } from '../../../platform/navigation/pages';
import { records } from '../../../runtime/storage/records';
import { Button } from '../../../platform/ui/Button';
import { Icon } from '../../../platform/ui/Icon';
import { ICONS } from '../../../platform/ui/icons';
import { common } from '../../../platform/ui/text';
import { Piece } from '../board/Piece';
import { today, unlockedLevel } from '../new-game';
import { personalBest } from '../personal-best';
import { dayWords } from '../words';
import { DailyDetails } from './DailyDetails';
import type { SavedGame } from './saved-games';
import { modesText } from './text';

interface Card {
  readonly to: Destination;
  readonly stack: Stack;
  /** Strokes on a 24-unit square, like the icons. */
  readonly emblem: string;
  readonly best: (mode: Mode) => string;
  readonly Details?: ComponentType;
}

function bestPoints(mode: Mode): string {
  const best = personalBest(mode);
  const words = modesText.value;
  return best === undefined ? words.noBest : words.best(common.value.points(best));
}

function starsEarned(mode: Mode): string {
  const earned = Object.entries(records.value).filter(([name]) =>
    name.startsWith(`stars/${mode}/`),
  );
  return modesText.value.starCount(sum(earned.map(([, stars]) => stars)));
}

function LevelButtons(): VNode {
  return (
    <div class="mode-buttons">
      <Button to="/stacks/levels" icon="flag">
        {modesText.value.map}
      </Button>
    </div>
  );
}

const CARDS: Record<Mode, Card> = {
  level: {
    to: '/stacks/level',
    stack: 'bbccdd',
    emblem: ICONS.flag,
    best: (mode) => `${common.value.level(unlockedLevel())} · ${starsEarned(mode)}`,
    Details: LevelButtons,
  },
  daily: {
    to: '/stacks/daily',
    stack: 'aaddcc',
    emblem: 'M4 6h16v15H4zM4 11h16M8 3v4m8-4v4',
    best: bestPoints,
    Details: DailyDetails,
  },
  endless: {
    to: '/stacks/endless',
    stack: 'hhccbb',
    emblem: 'M12 12c-4-7-10-5-10 0s6 7 10 0 10-5 10 0-6 7-10 0',
    best: bestPoints,
  },
  counted: {
    to: '/stacks/counted',
    stack: 'ddggee',
    emblem: 'M5 5v14M10 5v14m4.5-14v14M19 5v14M2 16l20-8',
    best: bestPoints,
  },
  survival: {
    to: '/stacks/survival',
    stack: 'eeggff',
    emblem: 'm4 17 3-8 7-1 6 6-2 7H8zM8 2v3m5-4v3m5-1v4',
    best: bestPoints,
  },
  chrono: {
    to: '/stacks/chrono',
    stack: 'bbccaa',
    emblem: 'M4 14a8 8 0 1 0 0-.1M12 14l3-3M9 2h6',
    best: bestPoints,
  },
  puzzle: { to: '/stacks/puzzles', stack: 'ffbbhh', emblem: ICONS.hint, best: starsEarned },
};

export const CARD_ORDER = Object.keys(CARDS) as Mode[];

/** Which game it is, where that is not plain, and how far it has got. */
function standingOf({ game, result }: SavedGame): string {
  const points = common.value.points(result.points);
  if (game.mode === 'level') return `${common.value.level(game.level)}, ${points}`;
  if (game.mode !== 'daily' || game.date === today()) return points;
  return `${dayWords(game.date)}, ${points}`;
}

export function ModeCard({ mode, saved }: { mode: Mode; saved: SavedGame | undefined }): VNode {
  const { to, stack, emblem, best, Details } = CARDS[mode];
  const words = modesText.value;
  return (
    <li class="mode card">
      <Piece content={stack} face={<path class="emblem" d={emblem} />} />
      <div>
        <h2>
          <Link to={to}>{common.value.modes[mode]}</Link>
        </h2>
        <p class="soft">{words.rules[mode]}</p>
        <p class="mode-facts row small">
          <span>{best(mode)}</span>
          {saved && <span class="mode-saved">{words.inProgress(standingOf(saved))}</span>}
        </p>
      </div>
      <Icon name="next" />
      {Details && <Details />}
    </li>
  );
}
