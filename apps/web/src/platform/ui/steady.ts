/**
 * A tap is aimed at what was on screen a moment ago. So whatever has just appeared, or has just
 * been uncovered, takes no tap until the player can have seen it.
 */
export const DOUBLE_TAP_MS = 400;
/** What appears unasked, such as the end of a game, finds the player in the middle of a move. */
export const SURPRISE_MS = 1000;

export function ignoreTaps(
  element: Element | null | undefined,
  ms = DOUBLE_TAP_MS,
): Animation | undefined {
  return element?.animate({ pointerEvents: ['none', 'none'] }, { id: 'steady', duration: ms });
}

/** The keys that press a button wait too, since a surprise takes the focus. */
export function ignorePresses(element: HTMLElement | null | undefined): Animation | undefined {
  const guard = ignoreTaps(element, SURPRISE_MS);
  function holdBack(event: KeyboardEvent): void {
    if (guard?.playState !== 'running') element?.removeEventListener('keydown', holdBack);
    else if (event.key === 'Enter' || event.key === ' ') event.preventDefault();
  }
  element?.addEventListener('keydown', holdBack);
  return guard;
}
