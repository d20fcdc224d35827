import type { Command } from 'commander';

const SETTINGS_HELP = `
Settings, from the environment:
  PORT          where to listen; 0 for any free port (default: 8080)
  HOST          0.0.0.0 to be reached from other devices (default: 127.0.0.1)
  DATA_DIR      where the SQLite file and the secret live (default: ./data)
  SECRET        what PIN hashes are keyed with (default: made at first start, kept in DATA_DIR)
  DATABASE_URL  a PostgreSQL address to use in place of SQLite
  TRUST_PROXY   how many proxies in front may name the client's address (default: 0)
  RATE_LIMIT    "off" lifts every limit and quota but that on PIN guesses (default: on)
  LOG_LEVEL     debug, info, warn, error or silent (default: info)`;

/** Says what went wrong in a sentence, with no stack trace, when the operator can mend it. */
async function explainingFailure(work: () => Promise<void>): Promise<void> {
  const { OperatorError } = await import('@sixfold/server');
  try {
    await work();
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

export function addServerCommands(program: Command): void {
  program
    .command('serve')
    .description('serve the app and the API on one port')
    .addHelpText('after', SETTINGS_HELP)
    .action(async () => {
      const { serve } = await import('./serve');
      await explainingFailure(() => serve(program.version() ?? ''));
    });
}
