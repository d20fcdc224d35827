import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../platform/ui/Button';
import { EmptyState } from '../platform/ui/EmptyState';
import { useHeading } from '../platform/ui/Screen';
import { deviceText } from '../platform/updates/text';
import { firstReleaseGames } from './first-release';
import { isBlocked, keepMigrating } from './keep-migrating';

export function MigrationPage(): VNode {
  const text = deviceText.value.migration;
  const heading = useHeading(text.title);
  useEffect(keepMigrating, []);
  return (
    <div class="screen">
      <main class="failure">
        <h1 ref={heading} tabIndex={-1}>
          {text.title}
        </h1>
        <div role="status">
          <EmptyState
            icon={isBlocked.value ? 'warning' : 'download'}
            message={isBlocked.value ? text.blocked : text.working}
          >
            {isBlocked.value && (
              <Button onClick={() => (firstReleaseGames.value = 'none')}>
                {text.playMeanwhile}
              </Button>
            )}
          </EmptyState>
        </div>
      </main>
    </div>
  );
}
