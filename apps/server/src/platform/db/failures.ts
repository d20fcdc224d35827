import { codeOf, messageOf } from '../operator-error';

export class DatabaseLost extends Error {
  override readonly name = 'DatabaseLost';
}

const SQLITE_FAILURE = /^SQLITE_(BUSY|CANTOPEN|CORRUPT|FULL|IOERR|NOTADB|PROTOCOL|READONLY)/;
// Connection, transaction state, authorisation, no such database, resources, shutdown, disk.
const POSTGRES_FAILURE = /^(08|25|28|3D|53|55|57|58)\w{3}$/;
const NETWORK_FAILURE = /^E(CONN|HOST|NET|NOTFOUND|NOENT|AI_AGAIN|PIPE|TIMEDOUT)/;
// The PostgreSQL client gives these no code.
const CLIENT_FAILURE = /^(Connection terminated|timeout e)|is not queryable$/;

/** Whether the database is full, gone or busy, as opposed to the program being wrong. */
export function isDatabaseFailure(error: unknown): boolean {
  const code = codeOf(error);
  return (
    error instanceof DatabaseLost ||
    [SQLITE_FAILURE, POSTGRES_FAILURE, NETWORK_FAILURE].some((pattern) => pattern.test(code)) ||
    CLIENT_FAILURE.test(messageOf(error))
  );
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_ALTNAME/,
    'Unlike psql, Sixfold checks the certificate under sslmode=require. In DATABASE_URL, add sslrootcert=FILE to trust it, or use sslmode=no-verify to encrypt without checking.',
  ],
  [
    /^SQLITE_READONLY/,
    'The files in DATA_DIR must belong to the user that runs Sixfold: mend that, and restart it.',
  ],
];

/** A sentence to add to a failure's own, if there is a known way to mend it. */
export function adviceOn(error: unknown): string {
  const advice = ADVICE.find(([code]) => code.test(codeOf(error)));
  return advice ? ` ${advice[1]}` : '';
}
