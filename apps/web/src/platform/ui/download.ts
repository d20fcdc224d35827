/** Safari reads a download's address some time after the click. */
const KEPT_MS = 60_000;

/** Saves a file on the device as `NAME-2026-12-25.json`. */
export function downloadJson(name: string, file: Blob): void {
  const today = new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `${name}-${today}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
