// Classic WebDriver, which is all that WebKit speaks. Its client libraries need a newer Node.
import type { Point, Tab } from './engine';

export type Command = (method: 'GET' | 'POST' | 'DELETE', path: string, body?: object) => Promise;

const KEYS = { Enter: '\uE007', Escape: '\uE00C', End: '\uE010' };

export function commandsAt(url: string): Command {
  return async (method, path, body = {}) => {
    const reply = await fetch(url + path, {
      method,
      body: method === 'POST' ? JSON.stringify(body) : undefined,
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  };
}

/** `command` goes to this tab's window. */
export function tabOf(command: Command): Omit<Tab, 'photograph'> {
  async function evaluate(expression: string) {
    const script = `return (async () => JSON.stringify({ value: await (${expression}) }))()`;
    return JSON.parse(await command('POST', '/execute/sync', { script, args: [] })).value;
  }

  const point = (...actions) =>
    command('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const moveTo = ({ x, y }: Point) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const down = { type: 'pointerDown', button: 0 };
  const up = { type: 'pointerUp', button: 0 };

  return {
    goto: (url) => command('POST', '/url', { url }),
    reload: () => command('POST', '/refresh'),
    goBack: () => command('POST', '/back'),
    evaluate,
    async resize({ width, height }) {
      const window = await command('GET', '/window/rect');
      const inner = await evaluate('({ width: innerWidth, height: innerHeight })');
      await command('POST', '/window/rect', {
        width: width + window.width - inner.width,
        height: height + window.height - inner.height,
      });
    },
    hover: (at) => point(moveTo(at)),
    click: (at) => point(moveTo(at), down, up),
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }));
      return command('POST', '/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    // WebKitGTK turns a driver's touches into mouse events anyway.
    finger: {
      down: (at) => point(moveTo(at), down),
      move: (to) => point(moveTo(to)),
      up: () => point(up),
    },
  };
}
