import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
const THIS_MACHINE_ONLY = /^(localhost|127\..*|::1)$/;

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where the server is, and how to reach it from a phone. */
export function describeAddresses(
  { host, port }: { host: string; port: number },
  interfaces: readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[],
): string[] {
  const onNetwork = interfaces
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOf(address, port));
  const phoneAddress = onNetwork.join(' or ') || `this machine's address, on port ${port}`;

  if (THIS_MACHINE_ONLY.test(host)) {
    return [
      `Sixfold is at ${urlOf(host, port)}`,
      `To play from a phone on the same network, start with HOST=0.0.0.0 and open ${phoneAddress}`,
    ];
  }
  const listensEverywhere = EVERY_ADDRESS.includes(host);
  return [
    `Sixfold is at ${urlOf(listensEverywhere ? '127.0.0.1' : host, port)}`,
    `From a phone on the same network, open ${listensEverywhere ? phoneAddress : 'that address'}`,
  ];
}
