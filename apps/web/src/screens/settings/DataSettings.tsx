import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../platform/ui/Button';
import { downloadJson } from '../../platform/ui/download';
import { useOccupation } from '../../platform/ui/occupation';
import { library, owner } from '../../runtime/device';
import { exportGames } from '../../runtime/export/export';
import { LARGEST_FILE_MB, parseExportFile, RefusedFile } from '../../runtime/export/export-file';
import { importGames } from '../../runtime/export/import';
import { adoptSettings, chosenSettings } from './portable-settings';
import { settingsText } from './text';

async function download(): Promise<string> {
  const { text, gameCount } = await exportGames(library, owner.peek(), chosenSettings());
  downloadJson('sixfold', new Blob([text], { type: 'application/json' }));
  return settingsText.value.exported(gameCount);
}

/** Unlike `Blob.text`, a `FileReader` also reads the UTF-16 that Windows editors save. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new RefusedFile('notAnExport'));
    reader.readAsText(file);
  });
}

async function merge(file: Blob): Promise<string> {
  if (file.size > LARGEST_FILE_MB * 1_000_000) throw new RefusedFile('tooLarge', LARGEST_FILE_MB);
  const { games, settings } = parseExportFile(await textOf(file));
  const { added, changed } = await importGames(library, owner.peek(), games);
  adoptSettings(settings);
  const words = settingsText.value;
  if (changed === 0) return words.imported(added);
  return added === 0
    ? words.updated(changed)
    : `${words.imported(added)} ${words.updated(changed)}`;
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
