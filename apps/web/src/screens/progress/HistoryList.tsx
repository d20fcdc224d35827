import type { Game } from '@sixfold/engine/stacks';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../platform/i18n/format';
import { Link } from '../../platform/navigation/Link';
import type { PastGame } from '../../runtime/storage/schema';
import { Button } from '../../platform/ui/Button';
import { Icon } from '../../platform/ui/Icon';
import { Stars } from '../../platform/ui/Stars';
import { common } from '../../platform/ui/text';
import { isCheckers, isStacks, type PastCheckersGame } from './figures';
import { text } from './text';

const SHOWN_AT_FIRST = 6;
const ADDED_EACH_TIME = 30;

function stacksTitle(game: Game): string {
  if (game.mode === 'level') return common.value.level(game.level);
  if (game.mode === 'puzzle') return text.value.puzzle(game.puzzle);
  return common.value.modes[game.mode];
}

function checkersOutcome({ over, result }: PastCheckersGame): string {
  if (!over) return text.value.unfinished;
  if (result.place === null) return text.value.players(result.players);
  const against = common.value.computerLevels[result.level];
  return `${text.value.place(result.place, result.players)} · ${against}`;
}

function describe(past: PastGame): { title: string; outcome: ComponentChildren } | undefined {
  if (isCheckers(past)) return { title: common.value.checkers, outcome: checkersOutcome(past) };
  if (!isStacks(past)) return undefined;
  const { stars, points } = past.result;
  const outcome = stars > 0 ? <Stars count={stars} /> : common.value.points(points);
  return { title: stacksTitle(past.run.game), outcome };
}

function HistoryRow({ past }: { past: PastGame }): VNode | null {
  const described = describe(past);
  if (!described) return null;
  const page = isCheckers(past) ? '/checkers/replay' : '/stacks/replay';
  return (
    <li>
      <Link to={`${page}?id=${past.id}`}>
        <span>
          <b>{described.title}</b>{' '}
          <small class="soft small">
            {formatDate(past.playedAt, { dateStyle: 'medium', timeStyle: 'short' })}
          </small>
        </span>{' '}
        <span>{described.outcome}</span>
        <Icon name="play" />
      </Link>
    </li>
  );
}

/** Past games of both kinds, each leading to its replay. */
export function HistoryList({ history }: { history: readonly PastGame[] }): VNode {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (history.length === 0) return <p class="soft">{text.value.noGames}</p>;
  return (
    <>
      <ul class="plain-list history-list">
        {history.slice(0, shown).map((past) => (
          <HistoryRow key={past.id} past={past} />
        ))}
      </ul>
      {history.length > SHOWN_AT_FIRST && (
        <Button
          disabled={shown >= history.length}
          onClick={() => setShown(shown + ADDED_EACH_TIME)}
        >
          {text.value.more}
        </Button>
      )}
    </>
  );
}
