import type { VNode } from 'preact';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { Screen } from '../ui/Screen';
import { common } from '../ui/text';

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
