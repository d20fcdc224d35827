import type { VNode } from 'preact';
import { Button } from '../ui/Button';
import { useHeading } from '../ui/Screen';
import { common } from '../ui/text';

export default function HomePage(): VNode {
  const heading = useHeading('Sixfold');
  return (
    <div class="screen">
      <main>
        <h1 ref={heading} tabIndex={-1}>
          Sixfold
        </h1>
        <Button to="/checkers">{common.value.checkers}</Button>
        <Button to="/stacks">{common.value.stacks}</Button>
        <Button to="/leaderboards">{common.value.leaderboards}</Button>
        <Button to="/settings">{common.value.settings}</Button>
      </main>
    </div>
  );
}
