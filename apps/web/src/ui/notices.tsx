import './notices.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Button } from './Button';
import { Icon } from './Icon';
import { announce } from './LiveRegion';
import { common } from './text';

const SHOWN_FOR_MS = 4000;

interface Notice {
  message: string;
  /** A warning stays until it is closed; other news goes by itself. */
  warning: boolean;
}

const notices = signal<readonly Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Shows and announces a short message, over whatever is on screen. */
export function notify(message: string, { warning = false } = {}): void {
  const notice = { message, warning };
  notices.value = [...notices.peek().filter((other) => other.message !== message), notice];
  announce(message);
  if (!warning) setTimeout(() => dismiss(notice), SHOWN_FOR_MS);
}

export function Notices(): VNode | null {
  if (notices.value.length === 0) return null;
  return (
    <aside class="notices column" aria-label={common.value.messages}>
      {notices.value.map((notice) => (
        <div class="notice" key={notice}>
          <Icon name={notice.warning ? 'warning' : 'check'} />
          <p>{notice.message}</p>
          {notice.warning && (
            <Button
              look="quiet"
              icon="close"
              label={common.value.close}
              onClick={() => dismiss(notice)}
            />
          )}
        </div>
      ))}
    </aside>
  );
}
