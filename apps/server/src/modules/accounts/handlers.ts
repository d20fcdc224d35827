import type { Handlers } from '../../platform/http/handlers';
import { changePin, createAccount, signIn } from './credentials';
import { deleteAccount } from './delete-account';
import { exportAccount, readProfile } from './profile';
import type { AccountServices } from './services';

type AccountRoute =
  | 'createAccount'
  | 'signIn'
  | 'signOut'
  | 'signOutElsewhere'
  | 'changePin'
  | 'readProfile'
  | 'exportAccount'
  | 'deleteAccount';

export function accountHandlers(services: AccountServices): Handlers<AccountRoute> {
  const { db, limiter, log, now } = services;
  return {
    createAccount: ({ body, address }) => createAccount(services, { ...body, address }),
    signIn: ({ body, address }) => signIn(services, { ...body, address }),
    signOut: ({ player }) =>
      db.write(({ sql }) =>
        sql.deleteFrom('sessions').where('token_hash', '=', player.tokenHash).execute(),
      ),
    signOutElsewhere: ({ player }) =>
      db.write(({ sql }) =>
        sql
          .deleteFrom('sessions')
          .where('account', '=', player.id)
          .where('token_hash', '!=', player.tokenHash)
          .execute(),
      ),
    changePin: ({ player, body }) => changePin(services, player, body.pin),
    readProfile: ({ player }) => readProfile(db.sql, player),
    exportAccount({ player }) {
      limiter.spend('exports', player.id);
      return exportAccount(db.sql, player);
    },
    async deleteAccount({ player }) {
      await db.write((writer) => deleteAccount(writer, player.id, now()));
      log.info({ account: player.publicId }, 'account deleted');
    },
  };
}
