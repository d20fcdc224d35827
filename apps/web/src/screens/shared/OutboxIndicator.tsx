import './outbox-indicator.css';
import type { VNode } from 'preact';
import { onlineText } from '../../games/shared/online-text';
import { Link } from '../../platform/navigation/Link';
import { Icon } from '../../platform/ui/Icon';
import { account } from '../../runtime/device';
import { useOutbox } from './use-outbox';

/** Shows only while something waits, and leads to the screen that says why. */
export default function OutboxIndicator(): VNode | null {
  const text = onlineText.value;
  const count = useOutbox()?.waiting ?? 0;
  const hasLapsed = account.value?.token === null;
  if (count === 0 && !hasLapsed) return null;
  return (
    <Link to="/account" class="outbox-indicator soft small">
      <Icon name={hasLapsed ? 'lock' : 'cloud'} />
      {hasLapsed ? text.signInAgain : text.waiting(count)}
    </Link>
  );
}
