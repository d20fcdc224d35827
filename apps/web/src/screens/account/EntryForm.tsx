import { nicknameProblem, pinProblem, tidyPin } from '@sixfold/api';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { account } from '../../runtime/sync/account';
import { Failure } from '../../platform/browser/failure';
import { onChange } from '../../runtime/storage/changes';
import { countGames } from '../../runtime/storage/hand-over';
import { GUEST } from '../../runtime/storage/schema';
import { Button } from '../../platform/ui/Button';
import { Switch } from '../../platform/ui/fields';
import { announce } from '../../platform/ui/LiveRegion';
import { NicknameField, PinField, Problem } from './fields';
import { enter } from './signing';
import { text } from './text';
import { useAttempt } from './use-attempt';

/** A slip that the device can see costs none of the player's guesses. */
function slipIn(name: string, pin: string, isNew: boolean): string | undefined {
  if (isNew) return nicknameProblem(name) ?? pinProblem(pin);
  if (name.trim() === '') return 'name_length';
  return pinProblem(pin) === 'pin_format' ? 'pin_format' : undefined;
}

function useGuestGames(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const recount = (): void => void countGames(GUEST).then(setCount, () => undefined);
    recount();
    return onChange(recount);
  }, []);
  return count;
}

/** Signs up or in. A device that was signed out from elsewhere starts at signing in. */
export function EntryForm(): VNode {
  const lapsed = account.value;
  const [isNew, setIsNew] = useState(lapsed === null);
  const [name, setName] = useState(lapsed?.name ?? '');
  const [pin, setPin] = useState('');
  const [claims, setClaims] = useState(lapsed === null);
  const guestGames = useGuestGames();
  const { busy, failure, attempt, forgetFailure } = useAttempt();
  const words = text.value;

  function submit(event: Event): void {
    event.preventDefault();
    attempt(async () => {
      const slip = slipIn(name, pin, isNew);
      if (slip) throw new Failure(slip);
      await enter(isNew ? 'accounts' : 'sign-in', { name, pin: tidyPin(pin) }, claims);
      announce(words.signedIn);
    });
  }

  function changeEntrance(): void {
    setIsNew(!isNew);
    setPin('');
    forgetFailure();
  }

  const field = /^(name|pin)_/.exec(failure?.code ?? '')?.[1];
  const failureIn = (place?: string): Failure | undefined =>
    place === field ? failure : undefined;
  return (
    <>
      <form class="card column" onSubmit={submit}>
        <h2>{isNew ? words.signUpTitle : words.signInTitle}</h2>
        <p class="soft">{isNew ? words.signUpPitch : words.signInPitch}</p>
        <NicknameField value={name} onInput={setName} failure={failureIn('name')} />
        <PinField value={pin} onInput={setPin} failure={failureIn('pin')} isNew={isNew} />
        {guestGames > 0 && (
          <Switch label={words.claim(guestGames)} checked={claims} onChange={setClaims} />
        )}
        <Problem failure={failureIn()} />
        <Button look="primary" submit disabled={busy}>
          {isNew ? words.signUp : words.signIn}
        </Button>
      </form>
      <Button onClick={changeEntrance}>{isNew ? words.haveNickname : words.signUpTitle}</Button>
    </>
  );
}
