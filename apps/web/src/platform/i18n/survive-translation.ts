// A browser's page translation swaps text nodes for its own, and Preact would go on changing,
// moving and removing the old ones. So Preact is given no text nodes: each text is the whole
// content of an element, and is written over whatever has become of it.
import { type ComponentChildren, Fragment, h, options, type VNode } from 'preact';

type Props = Record<string, unknown> & { children?: ComponentChildren };

/** Holds a text that has elements beside it. It makes no box of its own. */
const WRAPPER = 'plain-text';

function isText(child: unknown): child is string | number {
  return typeof child === 'number' || (typeof child === 'string' && child !== '');
}

function isElement(child: unknown): boolean {
  return typeof child === 'object' && child !== null;
}

function wrapTexts(children: ComponentChildren): ComponentChildren {
  if (Array.isArray(children)) return children.map(wrapTexts);
  if (children === '') return null;
  return isText(children) ? h(WRAPPER, null, children) : children;
}

function holdTexts(vnode: VNode<Props>): void {
  const { type, props } = vnode;
  // This runs for all that is drawn, and most of it holds no text.
  if (typeof type !== 'string' && type !== Fragment) return;
  if (!isText(props.children) && !Array.isArray(props.children)) return;
  const children = [props.children].flat<unknown[], 9>(9);
  const texts = children.filter(isText);
  if (texts.length === 0) return;

  if (type === 'text') {
    // On SVG's own element the property cannot be set, so a new text gets a new element.
    vnode.key ??= texts.join('');
  } else if (type === Fragment || children.some(isElement)) {
    props.children = wrapTexts(props.children);
  } else {
    props.textContent = texts.join('');
    props.children = undefined;
  }
}

export function surviveTranslation(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode): void => {
    holdTexts(vnode);
    next?.(vnode);
  };
}
