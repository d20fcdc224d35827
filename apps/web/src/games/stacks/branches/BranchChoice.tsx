import './branch-choice.css';
import { type Game, replay } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatRelative } from '../../../platform/i18n/format';
import { address } from '../../../platform/navigation/address';
import type { PlayedRun } from '../../../runtime/storage/keep';
import { Button } from '../../../platform/ui/Button';
import { Dialog } from '../../../platform/ui/Dialog';
import { common } from '../../../platform/ui/text';
import { account } from '../../../runtime/sync/account';
import { chooseWay, type Fork, readFork, rivalChanges } from '../../../runtime/sync/endless';
import { onlineText } from '../../shared/online-text';

/** Storage has warned the player, and the question comes again. */
const askLater = (): undefined => undefined;

interface WayProps {
  title: string;
  played: PlayedRun<Game>;
  onChoose: () => void;
}

function Way({ title, played, onChoose }: WayProps): VNode {
  const { points, placed } = useMemo(() => replay(played.run), [played]);
  return (
    <Button class="endless-way" onClick={onChoose}>
      <span>{title}</span>
      <span class="figure">{common.value.points(points)}</span>
      <span class="soft small">{onlineText.value.stacks(placed)}</span>
      <span class="soft small">{formatRelative(Math.min(0, played.playedAt - Date.now()))}</span>
    </Button>
  );
}

/** Asks on the Endless board, where the answer matters, and again next time if it is put off. */
export function EndlessChoice(): VNode | null {
  const [fork, setFork] = useState<Fork>();
  const player = address.value.page === '/stacks/endless' ? account.value?.id : undefined;

  useEffect(() => {
    if (player === undefined) return undefined;
    let wanted = true;
    readFork(player).then((found) => wanted && setFork(found), askLater);
    return () => {
      wanted = false;
      setFork(undefined);
    };
  }, [player, rivalChanges.value]);

  if (!fork) return null;
  const text = onlineText.value.fork;
  return (
    <Dialog title={text.title} onClose={() => setFork(undefined)}>
      <p>{text.explanation}</p>
      <div class="endless-ways">
        {(['here', 'elsewhere'] as const).map((way) => (
          <Way
            key={way}
            title={text[way]}
            played={fork[way]}
            onChoose={() => void chooseWay(fork, way).catch(askLater)}
          />
        ))}
      </div>
    </Dialog>
  );
}
