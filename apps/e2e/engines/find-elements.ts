/** One link of a locator's chain. A pattern travels as its source and flags. */
export type Wording = { text: string; exact: boolean } | { source: string; flags: string };
export type Step =
  | { css: string; name?: Wording }
  | { text: Wording }
  | { label: Wording }
  | { nth: number }
  | { or: Step[] };

/** Runs in the page, so it may use nothing from outside itself. */
export function findElements(chain: Step[]) {
  function isShown(element) {
    const { display, visibility } = getComputedStyle(element);
    if (display === 'contents') return isShown(element.parentElement);
    return element.getClientRects().length > 0 && visibility === 'visible';
  }

  function says(words, wording) {
    const said = words.replace(/\s+/g, ' ').trim();
    if ('source' in wording) return new RegExp(wording.source, wording.flags).test(said);
    if (wording.exact) return said === wording.text;
    return said.toLowerCase().includes(wording.text.toLowerCase());
  }

  function labelOf(element) {
    const named = document.getElementById(element.getAttribute('aria-labelledby'));
    return element.getAttribute('aria-label') ?? (named ?? element.labels?.[0])?.textContent;
  }

  const within = (roots, css) => [
    ...new Set(roots.flatMap((root) => [...root.querySelectorAll(css)])),
  ];

  function follow(found, step) {
    if ('nth' in step) return [found.at(step.nth)].filter(Boolean);
    if ('or' in step) {
      const either = [...found, ...step.or.reduce(follow, [document])];
      return within([document], '*').filter((element) => either.includes(element));
    }
    if ('label' in step) {
      return within(found, 'input').filter((input) => says(labelOf(input) ?? '', step.label));
    }
    if ('text' in step) {
      const holds = (element) => says(element.textContent, step.text);
      return within(found, 'body *').filter(
        (each) => holds(each) && ![...each.children].some(holds),
      );
    }
    const matches = within(found, step.css);
    if (!step.name) return matches;
    return matches.filter(
      (element) => isShown(element) && says(labelOf(element) ?? element.textContent, step.name),
    );
  }

  return { elements: chain.reduce(follow, [document]), isShown };
}
