import type { ComponentChildren, VNode } from 'preact';
import { hrefOf, navigate } from './address';
import type { Destination } from './pages';

interface LinkProps {
  to: Destination;
  /** Takes the place of the current page in the history, so that Back skips it. */
  replace?: boolean;
  class?: string;
  'aria-label'?: string;
  title?: string;
  children: ComponentChildren;
}

export function Link({ to, replace = false, ...anchor }: LinkProps): VNode {
  function follow(event: MouseEvent): void {
    const wantsAnotherWindow = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (wantsAnotherWindow) return;
    event.preventDefault();
    navigate(to, { replace });
  }
  return <a {...anchor} href={hrefOf(to)} onClick={follow} />;
}
