import './notices.css';
import { computed, effect, signal, untracked } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from './Button';
import { Icon } from './Icon';
import { announce } from './LiveRegion';
import { common } from './text';

const SHOWN_FOR_MS = 4000;

interface Notice {
  message: string;
  /** A warning stays while it is true, unless it is closed; other news goes by itself. */
  warning: boolean;
  /** News that nobody is expecting never gets the strip, which moves what they are about to tap. */
  unasked?: boolean;
}

const notices = signal<readonly Notice[]>([]);
export const linesForNews = signal(0);

/** Returns the way to take it down. */
function show(notice: Notice): () => void {
  notices.value = [...notices.peek().filter(({ message }) => message !== notice.message), notice];
  announce(notice.message);
  return () => dismiss(notice);
}

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Shows and announces a short piece of news. */
export function notify(message: string, { unasked = false } = {}): void {
  setTimeout(show({ message, warning: false, unasked }), SHOWN_FOR_MS);
}

/** Shows and announces a warning for as long as `reason`, which reads signals, gives one. */
export function warnWhile(reason: () => string | undefined): void {
  const warning = computed(reason);
  effect(() => {
    const message = warning.value;
    return message === undefined ? undefined : untracked(() => show({ message, warning: true }));
  });
}

/** A strip above the screen, which makes room for it: a notice covers nothing. */
export function Notices(): VNode | null {
  const hasLine = linesForNews.value > 0;
  const shown = notices.value.filter(({ warning, unasked }) => warning || !(unasked || hasLine));
  if (shown.length === 0) return null;
  return (
    <aside class="notices" aria-label={common.value.messages}>
      {shown.map((notice) => (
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

/**
 * A line that gives way to news for a moment. A screen that has one is spared the strip, which
 * would move its board from under the player's finger.
 */
export function NewsLine({ children }: { children: ComponentChildren }): VNode {
  useLayoutEffect(() => {
    linesForNews.value++;
    return () => {
      linesForNews.value--;
    };
  }, []);
  const news = notices.value.findLast(({ warning }) => !warning);
  if (!news) return <>{children}</>;
  return (
    <span class="news">
      <span>{children}</span>
      <span role="complementary" aria-label={common.value.news}>
        <Icon name="check" />
        <span>{news.message}</span>
      </span>
    </span>
  );
}
