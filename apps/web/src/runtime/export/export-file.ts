import * as z from 'zod/mini';

export const EXPORT_FORMAT = { format: 'sixfold-export', version: 1 } as const;
export const LARGEST_FILE_MB = 50;

const LONGEST_NAME = 64;
const fields = z.record(z.string(), z.unknown());

const gameSchema = z.object({
  kind: z.string(),
  run: z.object({ rules: z.number(), game: fields, actions: z.string() }),
  playedAt: z.string(),
  ranked: z.boolean(),
  /** Only for a game in progress. */
  inProgress: z.optional(
    z.object({
      slot: z.string().check(z.maxLength(LONGEST_NAME)),
      msPlayed: z.number().check(z.gte(0)),
      extra: fields,
    }),
  ),
});
const labelSchema = z.object({ format: z.literal(EXPORT_FORMAT.format), version: z.number() });
const contentsSchema = z.object({ settings: fields, games: z.array(z.unknown()) });

export type ExportedGame = z.infer<typeof gameSchema>;

export interface ExportFile {
  readonly settings: Readonly<Record<string, unknown>>;
  readonly games: readonly ExportedGame[];
}

export type ImportFault = 'tooLarge' | 'notAnExport' | 'cutShort' | 'newer' | 'badGame';

/** Why a file cannot be imported. `figure` is the size limit, or the place of the game at fault. */
export class RefusedFile extends Error {
  readonly fault: ImportFault;
  readonly figure: number;

  constructor(fault: ImportFault, figure = 0) {
    super(fault);
    this.fault = fault;
    this.figure = figure;
  }
}

/** Windows editors and shells save text as UTF-16. The decoder drops a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder(first === 0xff || second === 0 ? 'utf-16le' : 'utf-8').decode(bytes);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new RefusedFile(text.includes(EXPORT_FORMAT.format) ? 'cutShort' : 'notAnExport');
  }
}

function checkedGame(value: unknown, index: number): ExportedGame {
  const { data } = gameSchema.safeParse(value);
  if (data && Date.parse(data.playedAt) >= 0) return data;
  throw new RefusedFile('badGame', index + 1);
}

/** Checks the file's form. Whether its games are legal is for their rules to say. */
export async function readExportFile(file: Blob): Promise<ExportFile> {
  if (file.size > LARGEST_FILE_MB * 1_000_000) throw new RefusedFile('tooLarge', LARGEST_FILE_MB);
  const json = parseJson(decode(new Uint8Array(await file.arrayBuffer())));

  const label = labelSchema.safeParse(json).data;
  if (!label) throw new RefusedFile('notAnExport');
  if (label.version > EXPORT_FORMAT.version) throw new RefusedFile('newer');

  const contents = contentsSchema.safeParse(json).data;
  if (!contents) throw new RefusedFile('cutShort');
  return { settings: contents.settings, games: contents.games.map(checkedGame) };
}
