import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from './root.js';

const checkout = createHash('sha256').update(ROOT).digest('hex').slice(0, 16);
const LOCK_FILE = path.join(tmpdir(), `sixfold-set-up-${checkout}.lock`);

/** @param {unknown} error @param {string} code */
function hasCode(error, code) {
  return error instanceof Error && 'code' in error && error.code === code;
}

function holderHasDied() {
  try {
    const holder = Number(readFileSync(LOCK_FILE, 'utf8'));
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return hasCode(error, 'ESRCH');
  }
}

function tryToLock() {
  if (holderHasDied()) rmSync(LOCK_FILE, { force: true });
  try {
    writeFileSync(LOCK_FILE, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return false;
    throw error;
  }
}

/**
 * Two commands started together on a fresh clone would install over each other.
 * @param {() => Promise<void>} work
 */
export async function oneAtATime(work) {
  if (!tryToLock()) {
    console.error('Waiting for another Sixfold command to finish setting up…');
    while (!tryToLock()) await sleep(250);
  }
  try {
    await work();
  } finally {
    rmSync(LOCK_FILE, { force: true });
  }
}
