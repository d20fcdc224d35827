import type { VNode } from 'preact';
import { basicsOf, language } from '../platform/i18n/language';
import { hrefOf } from '../platform/navigation/address';
import { Button } from '../platform/ui/Button';
import { EmptyState } from '../platform/ui/EmptyState';
import { useHeading } from '../platform/ui/Screen';

export function FailurePage(): VNode {
  const text = basicsOf(language.value).failure;
  const heading = useHeading(text.title);
  return (
    <div class="screen">
      <main class="failure">
        <h1 ref={heading} tabIndex={-1}>
          {text.title}
        </h1>
        <EmptyState icon="warning" message={text.advice}>
          <div class="row">
            <Button onClick={() => location.assign(hrefOf('/'))}>{text.home}</Button>
            <Button look="primary" onClick={() => location.reload()}>
              {text.reload}
            </Button>
          </div>
        </EmptyState>
      </main>
    </div>
  );
}
