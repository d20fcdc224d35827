/**
 * A run in an address's fragment, which a browser sends to no server: the format's version, the
 * run's JSON in gzip and URL-safe base 64, and a closing letter. Gzip's checksum tells a damaged
 * link; the letter tells a cut one, and where a chat app's punctuation starts.
 */
const VERSION = '1';
const CLOSING_LETTER = 'z';

/** More than the longest legal run takes, and little enough to refuse a crafted link quickly. */
const MOST_BYTES = 3_000_000;

export type Unpacked = { value: unknown } | { fault: 'damaged' | 'newer' };

async function pipe(bytes: BlobPart, through: GenericTransformStream): Promise<Blob> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough<Uint8Array<ArrayBuffer>>(through)
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      throw new RangeError('The link holds more than any run.');
    }
    chunks.push(read.value);
  }
  return new Blob(chunks);
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export async function packLink(value: unknown): Promise<string> {
  const packed = await pipe(JSON.stringify(value), new CompressionStream('gzip'));
  return VERSION + toBase64Url(new Uint8Array(await packed.arrayBuffer())) + CLOSING_LETTER;
}

/** What was packed, for the game's own parser to check. */
export async function unpackLink(fragment: string): Promise<Unpacked> {
  const [, version, body, last] = /^([1-9])([\w-]*)([a-z\d])/i.exec(fragment) ?? [];
  if (version !== undefined && version !== VERSION) return { fault: 'newer' };
  if (body === undefined || last !== CLOSING_LETTER) return { fault: 'damaged' };
  try {
    const json = await pipe(fromBase64Url(body), new DecompressionStream('gzip'));
    return { value: JSON.parse(await json.text()) };
  } catch {
    return { fault: 'damaged' };
  }
}
