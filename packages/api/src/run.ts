import { type Fields, type Game, MODE_TABLE, MODES } from '@sixfold/engine/stacks';
import * as z from 'zod/mini';

// Only the shape is checked here. Whether a seed, a date or an action is legal is the engine's say.
const FIELDS: { [Name in keyof Fields]: z.ZodMiniType<Fields[Name]> } = {
  level: z.number(),
  seed: z.string(),
  date: z.string(),
  puzzle: z.number(),
};

const gameSchema = z.union(
  MODES.map((mode) => {
    const fields = MODE_TABLE[mode].fields.map((name) => [name, FIELDS[name]] as const);
    return z.object({ mode: z.enum([mode]), ...Object.fromEntries(fields) });
  }),
) as z.ZodMiniType as z.ZodMiniType<Game, Game>;

export const runSchema = z.object({ rules: z.number(), game: gameSchema, actions: z.string() });

/** A run in a reply. A newer server may hold modes that an installed app does not know. */
export const anyRunSchema = z.extend(runSchema, { game: z.looseObject({ mode: z.string() }) });

/** Tells one go at a Daily or a puzzle from another. The device that begins it makes it up. */
export const attemptSchema = z.optional(
  z.string().check(z.regex(/^[a-z\d]{1,32}$/i, 'Expected 1 to 32 letters and digits')),
);
