import './platform/ui/tokens.css';
import './platform/ui/base.css';
import { render } from 'preact';
import { App } from './app/App';
import { lookForFirstRelease } from './app/first-release';
import { followFreezing } from './platform/browser/frozen-page';
import { overdueDownloads } from './platform/browser/keep-trying';
import { surviveTranslation } from './platform/i18n/survive-translation';
import { followAddress } from './platform/navigation/address';
import { warnWhile } from './platform/ui/notices';
import { common } from './platform/ui/text';
import { followTheme } from './platform/ui/theme';
import { catchInstallPrompt } from './platform/updates/install-prompt';
import { recoverFromMissingFiles } from './platform/updates/reload';
import { startDevice } from './runtime/device';

function start(root: HTMLElement): void {
  followAddress();
  followTheme();
  followFreezing();
  lookForFirstRelease();
  startDevice();
  surviveTranslation();
  catchInstallPrompt();
  recoverFromMissingFiles();
  warnWhile(() => (overdueDownloads.value > 0 ? common.value.downloadOverdue : undefined));
  render(<App />, root);
}

// In a browser that is too old, `build/before-app.js` has taken this away.
const root = document.getElementById('app');
if (root) start(root);
