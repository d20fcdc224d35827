import './empty-state.css';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './Icon';
import type { IconName } from './icons';

interface EmptyStateProps {
  icon: IconName;
  message: string;
  /** What the player can do about it. */
  children?: ComponentChildren;
}

/** Stands where there is nothing to show: nothing yet, no connection, or a fault. */
export function EmptyState({ icon, message, children }: EmptyStateProps): VNode {
  return (
    <div class="empty-state column">
      <span>
        <Icon name={icon} />
      </span>
      <p>{message}</p>
      {children}
    </div>
  );
}
