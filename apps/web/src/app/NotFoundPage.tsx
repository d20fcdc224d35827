import type { VNode } from 'preact';
import { Button } from '../platform/ui/Button';
import { EmptyState } from '../platform/ui/EmptyState';
import { Screen } from '../platform/ui/Screen';
import { common } from '../platform/ui/text';

export function NotFoundPage(): VNode {
  return (
    <Screen title={common.value.notFound} parent="/">
      <EmptyState icon="help" message={common.value.notFoundAdvice}>
        <Button look="primary" to="/" replace>
          {common.value.home}
        </Button>
      </EmptyState>
    </Screen>
  );
}
