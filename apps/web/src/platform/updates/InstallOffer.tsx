import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readHistory } from '../../runtime/storage/history';
import { switchPreference } from '../browser/preferences';
import { Button } from '../ui/Button';
import { wayToInstall } from './install';
import { InstallButton } from './InstallButton';
import { deviceText } from './text';

const answered = switchPreference('installOfferAnswered', false);

function answer(): void {
  answered.value = true;
}

/** A card for the home screen: after a first game, and never again once answered. */
export function InstallOffer(): VNode | null {
  const [hasPlayed, setHasPlayed] = useState(false);
  useEffect(() => {
    void readHistory({ limit: 1 }).then((games) => setHasPlayed(games.length > 0));
  }, []);
  if (!hasPlayed || answered.value || wayToInstall() === undefined) return null;

  const text = deviceText.value;
  return (
    <section class="card install-offer">
      <img src="icons/icon.svg" alt="" width={56} height={56} />
      <div>
        <h2>{text.installTitle}</h2>
        <p class="soft small">{text.installPitch}</p>
      </div>
      <div class="row">
        <Button look="quiet" onClick={answer}>
          {text.noThanks}
        </Button>
        <InstallButton onAnswered={answer} />
      </div>
    </section>
  );
}
