/** Stands for a line that was dropped unread for its length. */
export const TOO_LONG = Symbol('too long');
export type Line = string | typeof TOO_LONG;

const NEWLINE = 0x0a;

/** Splits bytes into lines. Unlike `readline`, it never holds more than `mostBytes` of one line. */
export async function* linesOf(
  input: AsyncIterable<Buffer>,
  mostBytes: number,
): AsyncGenerator<Line> {
  let parts: Buffer[] = [];
  let length = 0;

  function add(part: Buffer): void {
    length += part.length;
    if (length <= mostBytes) parts.push(part);
  }

  function takeLine(): Line {
    const line = length > mostBytes ? TOO_LONG : Buffer.concat(parts).toString();
    parts = [];
    length = 0;
    return line;
  }

  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield takeLine();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (length > 0) yield takeLine();
}
