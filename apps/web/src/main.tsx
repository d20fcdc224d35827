import './ui/tokens.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './app/App';
import { followFreezing } from './frozen-page';
import { surviveTranslation } from './i18n/survive-translation';
import { overdueDownloads } from './keep-trying';
import { followAddress } from './navigation/address';
import { letGoWhileFrozen } from './storage/database';
import { warnWhile } from './ui/notices';
import { common } from './ui/text';
import { followTheme } from './ui/theme';
import { catchInstallPrompt } from './updates/install-prompt';
import { recoverFromMissingFiles } from './updates/reload';

function start(root: HTMLElement): void {
  followAddress();
  followTheme();
  followFreezing();
  letGoWhileFrozen();
  surviveTranslation();
  catchInstallPrompt();
  recoverFromMissingFiles();
  warnWhile(() => (overdueDownloads.value > 0 ? common.value.downloadOverdue : undefined));
  render(<App />, root);
}

// In a browser that is too old, `public/before-app.js` has taken this away.
const root = document.getElementById('app');
if (root) start(root);
