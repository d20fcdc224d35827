import { pinProblem, tidyPin } from '@sixfold/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SignedIn } from '../online/account';
import { command } from '../online/client';
import { Failure } from '../online/failure';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { notify } from '../ui/notices';
import { PinField } from './fields';
import { text } from './text';
import { useAttempt } from './use-attempt';

export function PinDialog({ player, onClose }: { player: SignedIn; onClose: () => void }): VNode {
  const [pin, setPin] = useState('');
  const { busy, failure, attempt } = useAttempt();

  function submit(event: Event): void {
    event.preventDefault();
    attempt(async () => {
      const problem = pinProblem(pin);
      if (problem) throw new Failure(problem);
      await command('PUT me/pin', { player, body: { pin: tidyPin(pin) } });
      onClose();
      notify(text.value.pinChanged);
    });
  }

  return (
    <Dialog title={text.value.changePin} onClose={onClose}>
      <form class="column" onSubmit={submit}>
        {/* Tells a password manager whose PIN this is. */}
        <input hidden readOnly name="username" autocomplete="username" value={player.name} />
        <PinField value={pin} onInput={setPin} failure={failure} isNew />
        <Button look="primary" submit disabled={busy}>
          {text.value.savePin}
        </Button>
      </form>
    </Dialog>
  );
}
