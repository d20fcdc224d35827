import './branch-choice.css';
import type { Game, Result } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatRelative } from '../../../platform/i18n/format';
import { Button } from '../../../platform/ui/Button';
import { Dialog } from '../../../platform/ui/Dialog';
import { common } from '../../../platform/ui/text';
import { library } from '../../../runtime/device';
import { chooseBranch } from '../../../runtime/storage/edits';
import { branchesOf, isOpen, type SavedGame } from '../../../runtime/storage/saved-game';
import { onlineText } from '../../shared/online-text';

/** Asked on the board, where the answer matters, and again next time if it is put off. */
export function BranchChoice({ saved }: { saved: SavedGame<Game, Result> }): VNode | null {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  const { fork, stacks } = onlineText.value;

  function choose(actions: string): void {
    // Storage has warned the player.
    chooseBranch(library, saved, actions).catch(() => setClosed(true));
  }

  return (
    <Dialog title={fork.title} onClose={() => setClosed(true)}>
      <p>{fork.explanation}</p>
      <div class="branches">
        {branchesOf(saved)
          .filter(isOpen)
          .map(({ actions, here, result, playedAt }) => (
            <Button key={actions} class="branch" onClick={() => choose(actions)}>
              <span>{here ? fork.here : fork.elsewhere}</span>
              <span class="figure">{common.value.points(result.points)}</span>
              <span class="soft small">{stacks(result.stacks)}</span>
              <span class="soft small">{formatRelative(Math.min(0, playedAt - Date.now()))}</span>
            </Button>
          ))}
      </div>
    </Dialog>
  );
}
