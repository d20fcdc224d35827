import path from 'node:path';
import * as z from 'zod/mini';
import { OperatorError } from './operator-error';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly secret: string | undefined;
  readonly databaseUrl: string | undefined;
  readonly trustedProxies: number;
  readonly rateLimits: boolean;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

function wholeNumber(most: number): z.ZodMiniType<number, string> {
  const error = `a whole number from 0 to ${most}`;
  const digits = z.string().check(z.regex(/^\d+$/, error));
  return z.pipe(digits, z.coerce.number<string>().check(z.maximum(most, error)));
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word, string> {
  return z.pipe(z.string().check(z.toLowerCase()), z.enum(words, `one of ${words.join(', ')}`));
}

const postgresAddress = z
  .string()
  .check(z.regex(/^postgres(ql)?:\/\//, 'an address such as postgres://user:password@host/name'));

const environmentSchema = z.object({
  PORT: z._default(wholeNumber(65_535), 8080),
  HOST: z._default(z.string().check(z.regex(/^[\w.:%-]+$/, 'an address or a name')), '127.0.0.1'),
  DATA_DIR: z._default(z.string(), './data'),
  SECRET: z.optional(z.string()),
  DATABASE_URL: z.optional(postgresAddress),
  TRUST_PROXY: z._default(wholeNumber(20), 0),
  RATE_LIMIT: z._default(oneOf(['on', 'off']), 'on'),
  LOG_LEVEL: z._default(oneOf(LOG_LEVELS), 'info'),
});

/** An empty variable counts as unset, since compose files and service units often leave one. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, value = '']) => [name, value.trim() || undefined]),
  );
  const parsed = environmentSchema.safeParse(given);
  if (!parsed.success) {
    const sentences = parsed.error.issues.map(({ path: [key], message }) => {
      const name = String(key);
      // A database address may hold a password.
      const found = name === 'DATABASE_URL' ? '' : `, not ${JSON.stringify(given[name])}`;
      return `${name} must be ${message}${found}.`;
    });
    throw new OperatorError(sentences.join('\n'));
  }

  const { data } = parsed;
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: path.resolve(data.DATA_DIR),
    secret: data.SECRET,
    databaseUrl: data.DATABASE_URL,
    trustedProxies: data.TRUST_PROXY,
    rateLimits: data.RATE_LIMIT === 'on',
    logLevel: data.LOG_LEVEL,
  };
}
