import './ui/tokens.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './app/App';
import { followAddress } from './navigation/address';
import { followTheme } from './ui/theme';
import { catchInstallPrompt } from './updates/install-prompt';
import { recoverFromMissingFiles } from './updates/reload';

followAddress();
followTheme();
catchInstallPrompt();
recoverFromMissingFiles();
render(<App />, document.getElementById('app') ?? document.body);
