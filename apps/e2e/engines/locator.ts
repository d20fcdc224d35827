// Playwright drives only its own builds of Firefox and WebKit. This is the part of its `Locator`
// that the tests of every engine use, so that they and their helpers are written once.
import { expect } from '@playwright/test';
import type { Point, Tab } from './engine';
import { findElements, type Step, type Wording } from './find-elements';

const ROLES = {
  button: 'button',
  link: 'a[href]',
  dialog: 'dialog[open]',
  group: '[role=group]',
  heading: 'h1, h2, h3',
  listitem: 'li',
  radio: 'input[type=radio]',
  slider: 'input[type=range]',
};

/** Tries until `attempt` stops throwing, as Playwright's own actions do. */
export async function patiently<Value>(attempt: () => Promise<Value>, timeout = 60_000) {
  let value: Value;
  await expect(async () => void (value = await attempt())).toPass({
    timeout,
    intervals: [20, 50, 100],
  });
  return value;
}

function wordingOf(text: string | RegExp, exact = false): Wording {
  return typeof text === 'string' ? { text, exact } : { source: text.source, flags: text.flags };
}

/** Runs in the page: the middle of an element, once it stands still with nothing in front of it. */
async function reach(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const before = JSON.stringify(element.getBoundingClientRect());
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const box = element.getBoundingClientRect();
  if (JSON.stringify(box) !== before) throw new Error('It is moving.');
  if (element.ariaDisabled === 'true') throw new Error('It is disabled.');

  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const inFront = document.elementFromPoint(middle.x, middle.y);
  if (!element.contains(inFront)) throw new Error(`It is behind ${inFront?.outerHTML}`);
  return middle;
}

/** Runs in the page. */
function pickFile(input, { name, mimeType, text }) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], name, { type: mimeType }));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Runs in the page. */
function typeOver(input, text) {
  input.focus();
  input.select();
  document.execCommand('insertText', false, text);
}

export function locatorOf(tab: Tab, chain: Step[]) {
  const then = (step: Step) => locatorOf(tab, [...chain, step]);
  const found = `(${findElements})(${JSON.stringify(chain)})`;

  const evaluateAll = (work) => tab.evaluate(`(${work})(${found}.elements)`);
  const isVisible = () =>
    tab.evaluate(`(({ elements, isShown }) => elements.some(isShown))(${found})`);

  function evaluate(work, argument?) {
    return patiently(() =>
      tab.evaluate(`(({ elements }) => {
        if (elements.length !== 1) throw new Error(elements.length + ' match ' + ${JSON.stringify(JSON.stringify(chain))});
        return (${work})(elements[0], ${JSON.stringify(argument)});
      })(${found})`),
    );
  }

  async function waitFor({ state = 'visible', timeout = undefined } = {}) {
    const isReached = {
      visible: isVisible,
      hidden: async () => !(await isVisible()),
      attached: () => evaluateAll((all) => all.length > 0),
    }[state];
    await patiently(async () => {
      if (!(await isReached())) throw new Error(`${JSON.stringify(chain)} is not ${state}.`);
    }, timeout);
  }

  const middle = () => evaluate(reach) as Promise<Point>;

  return {
    chain,
    locator: (css: string) =>
      then(css.startsWith('text=') ? { text: wordingOf(css.slice('text='.length)) } : { css }),
    getByRole: (role: keyof typeof ROLES, { name = '', exact = false } = {}) =>
      then({ css: ROLES[role], name: wordingOf(name, exact) }),
    getByText: (text, { exact = false } = {}) => then({ text: wordingOf(text, exact) }),
    getByLabel: (text, { exact = false } = {}) => then({ label: wordingOf(text, exact) }),
    nth: (nth: number) => then({ nth }),
    first: () => then({ nth: 0 }),
    last: () => then({ nth: -1 }),
    or: (other) => then({ or: other.chain }),

    evaluate,
    evaluateAll,
    isVisible,
    waitFor,
    count: () => evaluateAll((all) => all.length),
    textContent: () => evaluate((element) => element.textContent),
    getAttribute: (name: string) =>
      evaluate((element, wanted) => element.getAttribute(wanted), name),
    boundingBox: () => evaluate((element) => element.getBoundingClientRect().toJSON()),

    hover: async () => tab.hover(await middle()),
    click: async () => tab.click(await middle()),
    async tap() {
      await tab.finger.down(await middle());
      await tab.finger.up();
    },
    async press(key: string) {
      await evaluate((element) => element.focus());
      await tab.press(key);
    },
    fill: (text: string) => evaluate(typeOver, text),
    setInputFiles: ({ buffer, ...file }) => evaluate(pickFile, { ...file, text: String(buffer) }),
  };
}
