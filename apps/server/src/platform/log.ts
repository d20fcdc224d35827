import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from './settings';

const STANDARD_ERROR = 2;
const MOST_UNWRITTEN_BYTES = 4_000_000;

/** One JSON object a line, on standard error. A log that cannot be written stops nothing else. */
export function createLog(level: Settings['logLevel']): Logger {
  const stream = destination({
    dest: STANDARD_ERROR,
    sync: false,
    maxLength: MOST_UNWRITTEN_BYTES,
  });
  stream.on('error', () => undefined);
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // A database error's other fields can quote the row that it is about, and its client.
      serializers: { err: ({ name, message, stack }: Error) => ({ name, message, stack }) },
    },
    stream,
  );
}
