import './ui/tokens.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './app/App';
import { followAddress } from './navigation/address';
import { followTheme } from './ui/theme';

followAddress();
followTheme();
render(<App />, document.getElementById('app') ?? document.body);
