import type { Settings } from '@sixfold/server';
import type { Command } from 'commander';
import type { Force } from './data';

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

const DATA_HELP =
  '\nDATA_DIR, DATABASE_URL and SECRET are read as by "sixfold serve", which may be running.';

/**
 * Loads a command's work only when it is run. What the operator can mend is said in a sentence,
 * with no stack trace.
 */
async function perform<Module>(
  loading: Promise<Module>,
  work: (module: Module, settings: Settings) => Promise<void>,
): Promise<void> {
  const { OperatorError, readSettings } = await import('@sixfold/server');
  try {
    await work(await loading, readSettings(process.env));
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

function dataCommand(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).addHelpText('after', DATA_HELP);
}

function addDataCommands(program: Command): void {
  const replacing = 'replace the players that are there, after saving them in DATA_DIR';

  dataCommand(program, 'backup <file>', 'Save a consistent copy of the data, as one SQLite file.')
    .option('--force', 'replace the file if it exists')
    .action((file: string, options: Force) =>
      perform(import('./data'), (data, settings) => data.backup(settings, file, options)),
    );

  dataCommand(program, 'restore <file>', 'Check a backup, and then put it in place.')
    .option('--force', replacing)
    .action((file: string, options: Force) =>
      perform(import('./data'), (data, settings) => data.restore(settings, file, options)),
    );

  dataCommand(
    program,
    'verify',
    'Replay every stored run, and rebuild the leaderboards from them.',
  ).action(() => perform(import('./data'), (data, settings) => data.verify(settings)));

  dataCommand(program, 'move-to-postgres', 'Copy the SQLite database in DATA_DIR to DATABASE_URL.')
    .option('--force', replacing)
    .action((options: Force) =>
      perform(import('./data'), (data, settings) => data.moveToPostgres(settings, options)),
    );
}

function addModerationCommands(program: Command): void {
  const player = program.command('player').description('Find, rename, hide or delete a player.');

  dataCommand(
    player,
    'find [text]',
    'List the players whose nicknames hold the text, newest first.',
  ).action((text?: string) =>
    perform(import('./moderation'), ({ find }, settings) => find(settings, text ?? '')),
  );

  dataCommand(player, 'runs <nickname>', "List a player's runs and their ids, best first.").action(
    (name: string) => perform(import('./moderation'), ({ runs }, settings) => runs(settings, name)),
  );

  dataCommand(
    player,
    'rename <nickname> <new-nickname>',
    'Rename a player. Their devices stay signed in.',
  ).action((name: string, newName: string) =>
    perform(import('./moderation'), ({ rename }, settings) => rename(settings, name, newName)),
  );

  dataCommand(
    player,
    'hide <nickname>',
    'Keep a player off the leaderboards. Their progress still syncs.',
  ).action((name: string) =>
    perform(import('./moderation'), ({ setHidden }, settings) => setHidden(settings, name, true)),
  );

  dataCommand(player, 'unhide <nickname>', 'Put a hidden player back on the leaderboards.').action(
    (name: string) =>
      perform(import('./moderation'), ({ setHidden }, settings) =>
        setHidden(settings, name, false),
      ),
  );

  dataCommand(player, 'delete <nickname>', 'Delete a player and their runs, for good.')
    .option('--yes', 'go ahead: this cannot be undone')
    .action((name: string, options: { yes?: boolean }) =>
      perform(import('./moderation'), ({ deletePlayer }, settings) =>
        deletePlayer(settings, name, options),
      ),
    );

  dataCommand(
    program,
    'remove-run <id>',
    'Remove a run for good: sending it again does not bring it back.',
  ).action((id: string) =>
    perform(import('./moderation'), ({ removeRun }, settings) => removeRun(settings, id)),
  );
}

export function addServerCommands(program: Command): void {
  program
    .command('serve')
    .description('Serve the app and the API on one port.')
    .addHelpText('after', SETTINGS_HELP)
    .action(() =>
      perform(import('./serve'), ({ serve }, settings) => serve(settings, program.version() ?? '')),
    );
  addDataCommands(program);
  addModerationCommands(program);
}
