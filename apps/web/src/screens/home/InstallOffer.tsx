import type { VNode } from 'preact';
import { useStored } from '../../games/shared/use-stored';
import { switchPreference } from '../../platform/browser/preferences';
import { Button } from '../../platform/ui/Button';
import { wayToInstall } from '../../platform/updates/install';
import { InstallButton } from '../../platform/updates/InstallButton';
import { deviceText } from '../../platform/updates/text';
import { hasPastGames } from '../../runtime/storage/queries';

const answered = switchPreference('installOfferAnswered', false);

function answer(): void {
  answered.value = true;
}

/** A card for the home screen: after a first game, and never again once answered. */
export function InstallOffer(): VNode | null {
  const hasPlayed = useStored(hasPastGames);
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
