import './modes.css';
import type { VNode } from 'preact';
import { slotOf } from '../../shared/stacks';
import { Button } from '../../../platform/ui/Button';
import { Screen } from '../../../platform/ui/Screen';
import { common } from '../../../platform/ui/text';
import { CARD_ORDER, ModeCard } from './ModeCard';
import { useSavedGames } from './saved-games';

export default function ModesPage(): VNode {
  const saved = useSavedGames();
  const actions = (
    <>
      <Button icon="trophy" label={common.value.leaderboards} to="/leaderboards" />
      <Button icon="help" label={common.value.help} to="/stacks/help" />
    </>
  );
  return (
    <Screen title={common.value.stacks} parent="/" layout="wide" actions={actions}>
      {saved && (
        <ul class="modes plain-list">
          {CARD_ORDER.map((mode) => (
            <ModeCard key={mode} mode={mode} saved={saved.get(slotOf(mode))} />
          ))}
        </ul>
      )}
    </Screen>
  );
}
