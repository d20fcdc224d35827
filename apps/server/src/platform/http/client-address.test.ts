import { expect, it } from 'vitest';
import { clientAddress } from './client-address';

it.each([
  ['::ffff:192.0.2.9', '198.51.100.1', 0, '192.0.2.9'],
  ['192.0.2.9', 'invented, 198.51.100.1', 1, '198.51.100.1'],
  ['192.0.2.9', 'invented, 198.51.100.1:4711, 192.0.2.8', 2, '198.51.100.1'],
  ['192.0.2.9', '198.51.100.1', 2, '198.51.100.1'],
  ['192.0.2.9', 'unknown', 1, '192.0.2.9'],
  ['192.0.2.9', undefined, 1, '192.0.2.9'],
  ['192.0.2.9', '[2001:DB8:0:07::1]:4711', 1, '2001:db8:0:7::/64'],
  ['2001:db8::7:1:2:3:4', undefined, 0, '2001:db8:0:7::/64'],
  ['fe80::1:2:3:4%eth0:1:2:3:4', undefined, 0, 'fe80:0:0:0::/64'],
])(
  'charges a request from %s for %j, behind %i proxies, to %s',
  (peer, header, proxies, client) => {
    expect(clientAddress(peer, header, proxies)).toBe(client);
  },
);
