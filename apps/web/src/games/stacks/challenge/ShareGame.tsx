import type { Game, Run, State } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { dailyScores, dailyStreak } from '../../shared/daily-streak';
import { type StacksResult, stacksRules } from '../../shared/stacks';
import { formatDate } from '../../../platform/i18n/format';
import { hrefOf } from '../../../platform/navigation/address';
import { account, isSignedIn } from '../../../runtime/sync/account';
import { packLink } from '../../shared/link';
import { ShareButton } from '../../shared/ShareButton';
import { readHistory } from '../../../runtime/storage/history';
import { common } from '../../../platform/ui/text';
import type { Own } from '../review/find-game';
import { isOpenDaily, mayBeStudied } from '../review/secrecy';
import { coachText } from '../review/text';
import { text } from '../text';
import { titleOf } from '../words';

/** Figures alone: no hand, no board and no move. */
async function dailyResult(date: string, { points, bestCombo, usedTools }: State): Promise<string> {
  const words = common.value;
  const history = await readHistory<Game, StacksResult>({ kind: stacksRules.kind });
  const streak = dailyStreak(dailyScores(history), date);
  const day = formatDate(Date.parse(date), { dateStyle: 'medium', timeZone: 'UTC' });
  const lines = [
    ['Sixfold', words.modes.daily, day],
    [
      words.points(points),
      text.value.combo(bestCombo),
      usedTools ? words.withTools : words.withoutTools,
    ],
    streak > 1 ? [coachText.value.streak(streak)] : [],
    [hrefOf('/stacks/daily')],
  ];
  return lines
    .map((parts) => parts.join(' · '))
    .filter(Boolean)
    .join('\n');
}

/** The run goes to the server first, so that its seed is the sender's before anyone else has it. */
async function invitation(run: Run, { points }: State, own: Own): Promise<string> {
  if (own.ranked && isSignedIn(account.peek())) {
    const online = await import('../../../runtime/sync/shared-runs').catch(() => undefined);
    await online?.sendRunNow(run, own.playedAt);
  }
  const words = coachText.value.invitation(titleOf(run.game), common.value.points(points));
  return `${words} ${hrefOf(`/stacks/challenge#${await packLink(run)}`)}`;
}

interface ShareGameProps {
  run: Run;
  end: State;
  own: Own;
  label?: string;
  iconOnly?: boolean;
}

/** Shares one of the player's own games as a challenge or, for an open Daily, as its result. */
export function ShareGame({ run, end, own, label, iconOnly }: ShareGameProps): VNode | null {
  const words = coachText.value;
  const { game } = run;
  if (game.mode === 'daily' && isOpenDaily(game)) {
    return (
      <ShareButton
        label={words.share}
        iconOnly={iconOnly}
        message={() => dailyResult(game.date, end)}
      />
    );
  }
  if (!mayBeStudied(end)) return null;
  return (
    <ShareButton
      label={label ?? words.challenge}
      iconOnly={iconOnly}
      message={() => invitation(run, end, own)}
    />
  );
}
