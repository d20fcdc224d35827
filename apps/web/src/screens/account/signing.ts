import { type Credentials, type Session, sessionSchema } from '@sixfold/api';
import { batch } from '@preact/signals';
import { stacksRules } from '../../games/shared/stacks';
import { type Account, account, isSignedIn, type SignedIn } from '../../runtime/sync/account';
import { command, request } from '../../runtime/sync/client';
import { handOver } from '../../runtime/storage/hand-over';
import { owner } from '../../runtime/storage/owner';
import { GUEST, type Owner } from '../../runtime/storage/schema';
import { markAllUnsent } from '../../runtime/storage/unsent';

/** Storage has warned the player, and the games stay with the owner they had. */
const carryOn = (): undefined => undefined;

function become(player: Account | null): void {
  batch(() => {
    account.value = player;
    owner.value = player?.id ?? GUEST;
  });
}

/** The games of an account that the server no longer has are all to be sent again. */
async function inherit(gone: Owner, heir: Owner): Promise<void> {
  await markAllUnsent(gone, stacksRules.kind);
  await handOver(gone, heir);
}

/** A restored backup may be older than the account. Its player then takes the nickname again. */
function isSuccessor(lapsed: Account, { id, name }: Session): boolean {
  return lapsed.id !== id && lapsed.name.toLowerCase() === name.toLowerCase();
}

export type Entrance = 'accounts' | 'sign-in';

/** Signs up or in. Only a guest's games can be claimed: another player's stay theirs. */
export async function enter(
  entrance: Entrance,
  credentials: Credentials,
  claimsGuestGames: boolean,
): Promise<void> {
  const session = await request(`POST ${entrance}`, sessionSchema, { body: credentials });
  const { id, name, token } = session;
  const lapsed = account.peek();
  if (lapsed && isSuccessor(lapsed, session)) await inherit(lapsed.id, id).catch(carryOn);
  if (claimsGuestGames) await handOver(GUEST, id).catch(carryOn);
  become({ format: 1, id, name, token });
}

/** Works offline too: the token is forgotten here whether or not the server hears of it. */
export function signOut(): void {
  const player = account.peek();
  if (isSignedIn(player)) command('POST sign-out', { player }).catch(carryOn);
  become(null);
}

/** The games stay on this device, as a guest's. */
export async function deleteAccount(player: SignedIn): Promise<void> {
  await command('DELETE me', { player });
  become(null);
  await inherit(player.id, GUEST).catch(carryOn);
}
