import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { checkersRules } from '../../games/shared/checkers';
import { allStacksRules } from '../../games/all-stacks';
import { adoptSettings, chosenSettings } from './portable-settings';
import { Button } from '../../platform/ui/Button';
import { downloadJson } from '../../platform/ui/download';
import { useOccupation } from '../../platform/ui/occupation';
import { settingsText } from './text';
import { exportGames } from '../../runtime/export/export';
import { readExportFile, RefusedFile } from '../../runtime/export/export-file';
import { importGames } from '../../runtime/export/import';

async function download(): Promise<string> {
  const { file, gameCount } = await exportGames(chosenSettings());
  downloadJson('sixfold', file);
  return settingsText.value.exported(gameCount);
}

async function merge(file: Blob): Promise<string> {
  const { games, settings } = await readExportFile(file);
  const added = await importGames(games, [checkersRules, allStacksRules]);
  adoptSettings(settings);
  return settingsText.value.imported(added);
}

function explain(error: unknown): string {
  const { faults, nothingChanged } = settingsText.value;
  const cause = error instanceof RefusedFile ? faults[error.fault](error.figure) : faults.storage();
  return `${cause} ${nothingChanged}`;
}

export function DataSettings(): VNode {
  const text = settingsText.value;
  const picker = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState<{ type: 'working' | 'done' | 'refusal'; message: string }>();
  // A phone's file picker hides the app, which looks for an update on its return.
  const [isPicking, setPicking] = useState(false);
  const working = status?.type === 'working';
  useOccupation('working', working || isPicking);

  function report(job: Promise<string>): void {
    setStatus({ type: 'working', message: text.working });
    job.then(
      (message) => setStatus({ type: 'done', message }),
      (error: unknown) => setStatus({ type: 'refusal', message: explain(error) }),
    );
  }

  function importPicked(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) report(merge(file));
    setPicking(false);
    // Otherwise picking the same file again, once mended, would not count as a change.
    input.value = '';
  }

  return (
    <>
      <p class="soft small">{text.dataHint}</p>
      <div class="row">
        <Button icon="download" disabled={working} onClick={() => report(download())}>
          {text.export}
        </Button>
        <Button icon="share" disabled={working} onClick={() => picker.current?.click()}>
          {text.import}
        </Button>
      </div>
      <input
        type="file"
        hidden
        ref={picker}
        onClick={() => setPicking(true)}
        onCancel={() => setPicking(false)}
        onChange={(event) => importPicked(event.currentTarget)}
      />
      <p role="status" class={status?.type}>
        {status?.message}
      </p>
    </>
  );
}
