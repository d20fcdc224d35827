import { isIPv4, isIPv6 } from 'node:net';

/** One household or phone holds a whole /64, so its addresses count as one. */
function ipv6Network(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.match(/[^:]+/g) ?? []);
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return `${groups.map((group) => parseInt(group, 16).toString(16)).join(':')}::/64`;
}

function sourceOf(text: string): string | undefined {
  if (isIPv4(text)) return text;
  // Drops an IPv6 zone, and the client's port, which some proxies add.
  const address = text
    .trim()
    .replace(/%[^\]]*/, '')
    .replace(/^\[(.*)\](:\d+)?$/, '$1')
    .replace(/^(?:::ffff:)?([\d.]+)(:\d+)?$/i, '$1');
  if (isIPv4(address)) return address;
  return isIPv6(address) ? ipv6Network(address) : undefined;
}

/**
 * Whom the limits by address are charged to. Each trusted proxy adds an entry on the right of
 * `X-Forwarded-For`; whatever is further left is the client's to invent.
 */
export function clientAddress(
  peer: string,
  forwardedFor: string | undefined,
  trustedProxies: number,
): string {
  const named = trustedProxies > 0 ? forwardedFor?.split(',').slice(-trustedProxies)[0] : undefined;
  return (named === undefined ? undefined : sourceOf(named)) ?? sourceOf(peer) ?? peer;
}
