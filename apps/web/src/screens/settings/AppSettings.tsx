import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { onReturn } from '../../platform/browser/on-return';
import { Button } from '../../platform/ui/Button';
import { InstallButton } from '../../platform/updates/InstallButton';
import { runningBuild } from '../../platform/updates/reload';
import { deviceText } from '../../platform/updates/text';
import { offlineStatus, updateNow, type UpdateOutcome } from '../../platform/updates/updates';
import { settingsText } from './text';

declare const APP_VERSION: string;

export function AppSettings(): VNode {
  const text = settingsText.value;
  const [status, setStatus] = useState<UpdateOutcome | 'checking'>();

  function check(): void {
    setStatus('checking');
    void updateNow().then(setStatus);
  }

  // What was true of the network then may not be now.
  useEffect(() => onReturn(() => setStatus((old) => (old === 'checking' ? old : undefined))), []);

  return (
    <>
      <div class="about">
        <img src="icons/icon.svg" alt="" width={56} height={56} />
        <div>
          <p class="figure">
            {text.version} {APP_VERSION} <span class="soft small">({runningBuild})</span>
          </p>
          <p class="soft small">{deviceText.value.offline[offlineStatus.value]}</p>
        </div>
      </div>
      <InstallButton />
      <Button icon="restart" disabled={status === 'checking'} onClick={check}>
        {text.checkForUpdates}
      </Button>
      <p role="status">{status && text.update[status]}</p>
    </>
  );
}
