import './install.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { promptToInstall, wayToInstall } from './install';
import { deviceText } from './text';

function ShareSheetSteps({ onClose }: { onClose: () => void }): VNode {
  const text = deviceText.value;
  return (
    <Dialog title={text.installTitle} onClose={onClose}>
      <ol class="install-steps">
        <li>
          {text.tapShare} <Icon name="share" />
        </li>
        <li>{text.addToHomeScreen}</li>
      </ol>
      <p class="soft small">{text.separateStorage}</p>
    </Dialog>
  );
}

/** Shows nothing where the app cannot be installed, or already is. */
export function InstallButton({ onAnswered }: { onAnswered?: () => void }): VNode | null {
  const [showsSteps, showSteps] = useState(false);
  const way = wayToInstall();
  if (way === undefined) return null;

  function install(): void {
    if (way === 'share-sheet') {
      showSteps(true);
      return;
    }
    promptToInstall();
    onAnswered?.();
  }

  return (
    <>
      <Button look="primary" icon="download" onClick={install}>
        {deviceText.value.install}
      </Button>
      {showsSteps && <ShareSheetSteps onClose={() => showSteps(false)} />}
    </>
  );
}
