import {
  credentialsSchema,
  exportSchema,
  meSchema,
  newPinSchema,
  sessionSchema,
} from '@sixfold/api';
import { type Endpoint, endpoint } from '../../platform/http/endpoint';
import { deleteAccount } from './delete-account';
import { NAME_REFUSALS } from './names';
import type { Services } from '../../platform/services';
import { changePin, createAccount, signIn } from './credentials';
import { exportAccount, readProfile } from './profile';

export function accountEndpoints(services: Services): Endpoint[] {
  const { db, limiter, log } = services;
  return [
    endpoint({
      name: 'createAccount',
      method: 'post',
      path: '/api/accounts',
      summary: 'Take a nickname, and sign this device in.',
      access: 'anyone',
      body: credentialsSchema,
      reply: sessionSchema,
      status: 201,
      refusals: [...NAME_REFUSALS, 'pin_format', 'pin_obvious'],
      handle: ({ body, address }) => createAccount(services, { ...body, address }),
    }),
    endpoint({
      name: 'signIn',
      method: 'post',
      path: '/api/sign-in',
      summary: 'Sign this device in.',
      access: 'anyone',
      body: credentialsSchema,
      reply: sessionSchema,
      refusals: ['wrong_name_or_pin', 'too_many_guesses'],
      handle: ({ body, address }) => signIn(services, { ...body, address }),
    }),
    endpoint({
      name: 'signOut',
      method: 'post',
      path: '/api/sign-out',
      summary: 'Sign this device out.',
      access: 'player',
      async handle({ player }) {
        await db.write(({ sql }) =>
          sql.deleteFrom('sessions').where('token_hash', '=', player.tokenHash).execute(),
        );
      },
    }),
    endpoint({
      name: 'signOutElsewhere',
      method: 'post',
      path: '/api/sign-out-elsewhere',
      summary: 'Sign every other device out.',
      access: 'player',
      async handle({ player }) {
        await db.write(({ sql }) =>
          sql
            .deleteFrom('sessions')
            .where('account', '=', player.id)
            .where('token_hash', '!=', player.tokenHash)
            .execute(),
        );
      },
    }),
    endpoint({
      name: 'changePin',
      method: 'put',
      path: '/api/me/pin',
      summary: 'Change the PIN, which also lifts any wait after wrong guesses.',
      access: 'player',
      body: newPinSchema,
      refusals: ['pin_format', 'pin_obvious'],
      handle: ({ player, body }) => changePin(services, player, body.pin),
    }),
    endpoint({
      name: 'readProfile',
      method: 'get',
      path: '/api/me',
      summary: 'The nickname, and the progress worked out from its runs.',
      access: 'player',
      reply: meSchema,
      handle: ({ player }) => readProfile(db.sql, player),
    }),
    endpoint({
      name: 'exportAccount',
      method: 'get',
      path: '/api/me/export',
      summary: 'All that is held about the player.',
      access: 'player',
      reply: exportSchema,
      handle({ player }) {
        limiter.spend('exports', player.id);
        return exportAccount(db.sql, player);
      },
    }),
    endpoint({
      name: 'deleteAccount',
      method: 'delete',
      path: '/api/me',
      summary: 'Delete the account, with its runs and its places on the boards.',
      access: 'player',
      async handle({ player }) {
        await db.write((writer) => deleteAccount(writer, player.id));
        log.info({ account: player.publicId }, 'account deleted');
      },
    }),
  ];
}
