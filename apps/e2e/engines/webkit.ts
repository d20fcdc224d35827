import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { machine, tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { type Device, type Engine, type Habits, PHONE } from './engine';
import { findProgram } from './find-program';
import { patiently } from './locator';
import { pageOf } from './page';
import { type Command, commandsAt, tabOf } from './webdriver';

const findMiniBrowser = () =>
  findProgram({
    setting: 'WEBKIT_PATH',
    usualPlaces: [`/usr/lib/${machine()}-linux-gnu`, '/usr/libexec', '/usr/lib'].map(
      (folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`,
    ),
  });

/** The toolbar would otherwise keep the window wider than a phone. */
const SLIM_TOOLBAR = '* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 1px; }';

function writeGtkSettings(home: string, { reducedMotion }: Habits) {
  const folder = path.join(home, '.config/gtk-3.0');
  const animations = `gtk-enable-animations=${reducedMotion !== 'reduce'}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'gtk.css'), SLIM_TOOLBAR);
  writeFileSync(path.join(folder, 'settings.ini'), `[Settings]\n${animations}\n`);
}

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

async function startScreen() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1100x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(createInterface(screen.stdout), 'line');
  return { screen, DISPLAY: `:${number}` };
}

async function stop(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}

/** A driver serves one session, which is a new profile. Each has a screen of its own. */
async function newDevice(habits: Habits, baseURL: string): Promise<Device> {
  const HOME = mkdtempSync(path.join(tmpdir(), 'sixfold-webkit-'));
  writeGtkSettings(HOME, habits);
  const { screen, DISPLAY } = await startScreen();
  const env = {
    PATH: process.env.PATH,
    HOME,
    DISPLAY,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
    GIO_USE_NETWORK_MONITOR: 'base',
  };
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env });
  const faults = [];
  for (const output of [driver.stdout, driver.stderr]) {
    createInterface(output).on('line', (line) => {
      if (line.includes('CONSOLE JS ERROR')) faults.push(line);
    });
  }

  const args = ['--automation', '--enable-write-console-messages-to-stdout=true'];
  if (habits.serviceWorkers === 'block') args.push('--features=-ServiceWorkers');
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary: findMiniBrowser(), args } };
  const url = `http://127.0.0.1:${port}`;
  await patiently(() => commandsAt(url)('GET', '/status'));
  const { sessionId } = await commandsAt(url)('POST', '/session', {
    capabilities: { alwaysMatch },
  });
  const session = commandsAt(`${url}/session/${sessionId}`);
  let inFront: string | undefined;

  async function newPage() {
    const isFirst = inFront === undefined;
    inFront ??= await session('GET', '/window');
    const handle = isFirst ? inFront : (await session('POST', '/window/new')).handle;
    const command: Command = async (...request) => {
      if (inFront !== handle) await session('POST', '/window', { handle });
      inFront = handle;
      return session(...request);
    };
    // The driver's own screenshot can hang. This needs ImageMagick.
    async function photograph(file: string) {
      const { height: whole } = await command('GET', '/window/rect');
      const [width, height] = await tab.evaluate('[innerWidth, innerHeight]');
      const crop = `${width}x${height}+0+${whole - height}`;
      execFileSync('import', ['-window', 'root', '-crop', crop, '+repage', file], { env });
    }
    const tab = { ...tabOf(command), photograph };
    await tab.resize(PHONE);
    return pageOf(tab, baseURL);
  }

  async function close() {
    await session('DELETE', '').finally(() => Promise.all([stop(driver), stop(screen)]));
    rmSync(HOME, { recursive: true, force: true, maxRetries: 5 });
  }
  return { newPage, faults, close };
}

export const webkit: Engine = {
  isInstalled: () =>
    findMiniBrowser() !== undefined &&
    ['WebKitWebDriver', 'Xvfb'].every((name) => findProgram({ names: [name] })),
  howToInstall: 'It is driven on Linux only: install webkit2gtk-driver and xvfb.',
  launch: async (habits) => ({
    newDevice: (baseURL) => newDevice(habits, baseURL),
    close: async () => undefined,
  }),
};
