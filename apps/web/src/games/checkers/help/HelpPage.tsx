import './help.css';
import type { VNode } from 'preact';
import { Screen } from '../../../platform/ui/Screen';
import { Ladder } from './Ladder';
import { helpText } from './text';

function Topic({ title, lines }: { title: string; lines: readonly string[] }): VNode {
  return (
    <section class="card column">
      <h2>{title}</h2>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </section>
  );
}

export default function HelpPage(): VNode {
  const { title, rules, blocking, tips, keys, undo, origin } = helpText.value;
  return (
    <Screen title={title} parent="/checkers">
      <Topic {...rules} />
      <Topic {...blocking} />
      <Ladder />
      <Topic {...tips} />
      <Topic {...keys} />
      <Topic {...undo} />
      <Topic {...origin} />
    </Screen>
  );
}
