import { attemptSchema } from '@sixfold/api';
import * as z from 'zod/mini';
import { firstUndoneAt } from '../first-release/games';
import { isLeftIfUnfinished } from '../storage/arrivals';

export const EXPORT_FORMAT = { format: 'sixfold-export', version: 2 } as const;
export const LARGEST_FILE_MB = 50;

const fields = z.record(z.string(), z.unknown());
const time = z.number().check(z.gte(0));
const date = z.string().check(z.refine((text) => Date.parse(text) >= 0));

const branchSchema = z.object({
  playedAt: date,
  left: z.optional(z.boolean()),
  undoneAt: z.optional(time),
});

const bothVersions = {
  kind: z.string(),
  run: z.object({ rules: z.number(), game: fields, actions: z.string() }),
  ranked: z.boolean(),
};

const gameSchema = z.extend(branchSchema, {
  ...bothVersions,
  attempt: attemptSchema,
  branches: z.optional(z.array(z.extend(branchSchema, { actions: z.string() }))),
  undone: z.optional(z.array(z.object({ actions: z.string(), undoneAt: time }))),
  msPlayed: z.optional(time),
  notes: z.optional(fields),
});
export type ExportedGame = z.infer<typeof gameSchema>;

const firstReleaseSchema = z.object({
  ...bothVersions,
  playedAt: date,
  inProgress: z.optional(z.object({ msPlayed: time, extra: fields })),
});

function fromFirstRelease(value: unknown): ExportedGame | undefined {
  const { data } = firstReleaseSchema.safeParse(value);
  if (!data) return undefined;
  const { inProgress, ...game } = data;
  if (!inProgress) return { ...game, left: true };
  const { msPlayed, extra: notes } = inProgress;
  return { ...game, msPlayed, notes, undoneAt: firstUndoneAt(notes) };
}

const accountRunSchema = z.object({
  run: bothVersions.run,
  attempt: attemptSchema,
  playedAt: date,
});

function fromAccount(value: unknown): ExportedGame | undefined {
  const { data } = accountRunSchema.safeParse(value);
  return data && { ...data, kind: 'stacks', ranked: true, left: isLeftIfUnfinished(data.run.game) };
}

const labelSchema = z.object({ format: z.literal(EXPORT_FORMAT.format), version: z.number() });
const contentsSchema = z.object({ settings: fields, games: z.array(z.unknown()) });
/** What "Export my data" gives on the account screen. */
const accountSchema = z.object({
  version: z.number(),
  name: z.string(),
  runs: z.array(z.unknown()),
});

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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    const isOurs = text.includes(EXPORT_FORMAT.format) || text.includes('"wrongPinsInARow"');
    throw new RefusedFile(isOurs ? 'cutShort' : 'notAnExport');
  }
}

function readEach(
  values: readonly unknown[],
  read: (value: unknown) => ExportedGame | undefined,
): ExportedGame[] {
  return values.map((value, index) => {
    const game = read(value);
    if (!game) throw new RefusedFile('badGame', index + 1);
    return game;
  });
}

/** Checks a file's form. Whether its games are legal is for their rules to say. */
export function parseExportFile(text: string): ExportFile {
  const json = parseJson(text);
  const account = accountSchema.safeParse(json).data;
  if (account) return { settings: {}, games: readEach(account.runs, fromAccount) };

  const label = labelSchema.safeParse(json).data;
  if (!label) throw new RefusedFile('notAnExport');
  if (label.version > EXPORT_FORMAT.version) throw new RefusedFile('newer');
  const contents = contentsSchema.safeParse(json).data;
  if (!contents) throw new RefusedFile('cutShort');
  const read =
    label.version === 1 ? fromFirstRelease : (value: unknown) => gameSchema.safeParse(value).data;
  return { settings: contents.settings, games: readEach(contents.games, read) };
}
