import * as z from 'zod/mini';

// Only the shape is checked here. Whether a seed, a date or an action is legal is the engine's say.
export const gameSchema = z.union([
  z.object({ mode: z.enum(['endless', 'counted', 'survival', 'chrono']), seed: z.string() }),
  z.object({ mode: z.enum(['level']), level: z.number(), seed: z.string() }),
  z.object({ mode: z.enum(['daily']), date: z.string() }),
  z.object({ mode: z.enum(['puzzle']), puzzle: z.number() }),
]);

export const runSchema = z.object({ rules: z.number(), game: gameSchema, actions: z.string() });
