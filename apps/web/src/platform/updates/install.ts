import { installPrompt } from './install-prompt';

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

/** How this browser installs the app, if it can and has not yet. */
export function wayToInstall(): 'prompt' | 'share-sheet' | undefined {
  if (isInstalled()) return undefined;
  if (installPrompt.value) return 'prompt';
  return isIos() ? 'share-sheet' : undefined;
}

export function promptToInstall(): void {
  void installPrompt.value?.prompt();
  installPrompt.value = undefined;
}
