import path from 'node:path';
import { expect, it } from 'vitest';
import { readSettings } from './settings';

it('needs nothing set, and takes an empty variable as unset', () => {
  expect(readSettings({ PORT: '', SECRET: ' ', DATABASE_URL: '' })).toEqual({
    port: 8080,
    host: '127.0.0.1',
    dataDir: path.resolve('data'),
    trustedProxies: 0,
    rateLimits: true,
    logLevel: 'info',
  });
});

it('forgives spaces, line ends and letter case', () => {
  expect(readSettings({ PORT: ' 0\r', RATE_LIMIT: 'OFF' })).toMatchObject({
    port: 0,
    rateLimits: false,
  });
});

it.each([
  [{ PORT: '80a' }, 'PORT must be a whole number from 0 to 65535, not "80a".'],
  [{ PORT: '65536' }, 'PORT must be a whole number from 0 to 65535, not "65536".'],
  [{ HOST: 'http://a' }, 'HOST must be an address or a name, not "http://a".'],
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY must be a whole number from 0 to 20, not "true".'],
  [{ RATE_LIMIT: 'no' }, 'RATE_LIMIT must be one of on, off, not "no".'],
  [
    { DATABASE_URL: 'mysql://me:hunter2@db' },
    /^DATABASE_URL must be an address such as \S+name\.$/,
  ],
])('refuses %j', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});
