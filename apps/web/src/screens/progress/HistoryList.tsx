import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf, replayAddressOf } from '../../games/shared/addresses';
import { navigate } from '../../platform/navigation/address';
import { Link } from '../../platform/navigation/Link';
import { Button } from '../../platform/ui/Button';
import { Icon } from '../../platform/ui/Icon';
import { library } from '../../runtime/device';
import { chooseBranch } from '../../runtime/storage/edits';
import { type Branch, type GameSummary, isOpen } from '../../runtime/storage/saved-game';
import { GameRow } from '../shared/GameRow';
import { gamesText } from '../shared/text';
import { isPast } from './figures';
import { text } from './text';

const SHOWN_AT_FIRST = 6;
const ADDED_EACH_TIME = 30;

function OtherBranch({ saved, branch }: { saved: GameSummary; branch: Branch }): VNode {
  function goOn(): void {
    // Storage has warned the player if it failed.
    chooseBranch(library, saved, branch.actions).then(
      () => navigate(addressOf(saved)),
      () => undefined,
    );
  }
  return (
    <div class="other-branch">
      <Link to={replayAddressOf(saved, saved.others.indexOf(branch) + 1)}>
        <GameRow saved={saved} branch={branch} />
        <Icon name="play" />
      </Link>
      {isOpen(branch) && <Button onClick={goOn}>{text.value.goOn}</Button>}
    </div>
  );
}

/** Games of both kinds. A past one leads to its replay, and one in progress to its board. */
export function HistoryList({ games }: { games: readonly GameSummary[] }): VNode {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (games.length === 0) return <p class="soft">{text.value.noGames}</p>;
  return (
    <>
      <ul class="plain-list history-list">
        {games.slice(0, shown).map((saved) => (
          <li key={saved.id}>
            <Link to={isPast(saved) ? replayAddressOf(saved) : addressOf(saved)}>
              <GameRow saved={saved} />
              <Icon name={isPast(saved) ? 'play' : 'next'} />
            </Link>
            {saved.others.map((branch) => (
              <OtherBranch key={branch.actions} saved={saved} branch={branch} />
            ))}
          </li>
        ))}
      </ul>
      {games.length > SHOWN_AT_FIRST && (
        <Button disabled={shown >= games.length} onClick={() => setShown(shown + ADDED_EACH_TIME)}>
          {gamesText.value.more}
        </Button>
      )}
    </>
  );
}
