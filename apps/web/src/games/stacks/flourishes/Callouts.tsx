import './callouts.css';
import { at } from '@sixfold/engine';
import { type Cell, multiplierOf } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { formatNumber } from '../../../platform/i18n/format';
import { type Layout, placedAt, type Point } from '../board/geometry';
import { type Cheer, tierOf } from '../board/scene';
import type { Playback } from '../playback/playback';
import { text } from '../text';

/** Below the action where there is room, since collected tokens fly upwards. */
const CHEER_APART = 140;
/** Half of the widest cheer, so that none runs off the side of the board. */
const CHEER_REACH = 190;

function ComboCheer({ layout, cheer }: { layout: Layout; cheer: Cheer }): VNode {
  const { combo } = cheer;
  const { x, y } = at(layout.centres, cheer.cell);
  const reach = Math.min(CHEER_REACH, layout.width / 2);
  const place: Point = {
    x: Math.min(layout.width - reach, Math.max(reach, x)),
    y: y + CHEER_APART < layout.height ? y + CHEER_APART : y - CHEER_APART,
  };
  const tier = tierOf(combo);
  const multiplier = multiplierOf(combo);
  return (
    <div class="callout cheer" data-tier={tier} style={placedAt(place)}>
      {tier > 0 && <strong key={tier}>{text.value.cheers[tier - 1]}</strong>}
      <p>
        {text.value.combo(combo)}
        {multiplier > 1 && <b> ×{multiplier}</b>}
      </p>
    </div>
  );
}

interface CalloutsProps {
  layout: Layout;
  playback: Playback;
}

/** The words and figures of a cascade, where it is happening. Announcements say the same. */
export function Callouts({ layout, playback }: CalloutsProps): VNode {
  const cheer = playback.cheer.value;
  const centreOf = (cell: Cell): Point => at(layout.centres, cell);
  return (
    <>
      {playback.bursts.value.map(
        (burst) =>
          burst.kind === 'collect' && (
            <div
              key={burst}
              class="callout gain"
              data-tier={tierOf(burst.combo)}
              style={placedAt(centreOf(burst.cell))}
            >
              <p>+{formatNumber(burst.points)}</p>
            </div>
          ),
      )}
      {cheer && <ComboCheer key="cheer" layout={layout} cheer={cheer} />}
    </>
  );
}
