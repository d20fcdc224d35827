import type { Colour } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { colourInWords, LONGEST_NAME } from '../../shared/checkers-seats';
import { Marble } from '../board/Marble';
import { text } from '../text';
import { lastNames } from './setup';

/** Enter leads on to the next name, and after the last puts a phone's keyboard away. */
function moveOnAtEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  const field = event.target as HTMLElement;
  const controls = [
    ...(field.closest('dialog')?.querySelectorAll<HTMLElement>('input, button') ?? []),
  ];
  controls[controls.indexOf(field) + 1]?.focus();
}

/** Names are remembered as they are typed, so a tap that closes the dialog loses none. */
export function NameFields({ people }: { people: readonly Colour[] }): VNode {
  function rename(person: number, name: string): void {
    const names = [...lastNames.value];
    names[person] = name;
    lastNames.value = Array.from(names, (each: string | undefined) => each ?? '');
  }

  return (
    <div class="seat-names" role="group" aria-label={text.value.names} onKeyDown={moveOnAtEnter}>
      <p aria-hidden="true">{text.value.names}</p>
      {people.map((colour, person) => (
        <div key={colour}>
          <Marble colour={colour} />
          <input
            type="text"
            aria-label={text.value.nameOf(colourInWords(colour))}
            placeholder={colourInWords(colour)}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            autocapitalize="words"
            spellcheck={false}
            value={lastNames.value[person] ?? ''}
            onInput={(event) => rename(person, event.currentTarget.value)}
          />
        </div>
      ))}
    </div>
  );
}
