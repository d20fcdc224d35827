import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../workspace/root.js';
import { output } from './processes';

const inCheckout = { cwd: ROOT };

export function checkCompose(folder: string): void {
  cpSync(path.join(ROOT, 'infra/compose.yaml'), path.join(folder, 'infra/compose.yaml'));
  const config = ['docker', 'compose', '--file', 'infra/compose.yaml', 'config'];
  const resolve = (env = {}): string => output(config, { cwd: folder, env });
  assert.throws(resolve, /Set SITE/);
  assert.match(resolve({ SITE: 'games.example.org' }), /SITE: games\.example\.org/);

  // With the file, no later command needs anything in its environment.
  writeFileSync(path.join(folder, 'infra/.env'), 'SITE=games.example.org\nSIGN_UP=closed\n');
  for (const line of [/SITE: games\./, /SIGN_UP: closed/, /enable_ipv6: true/]) {
    assert.match(resolve(), line);
  }
}

export function checkService(): void {
  const unit = 'infra/sixfold.service';
  // It only warns of a line that it does not know.
  assert.equal(output(['sh', '-c', `systemd-analyze verify ${unit} 2>&1`], inCheckout), '');
  // Exposure runs from 0 to 100, and under 20 counts as hardened.
  output(['systemd-analyze', 'security', '--offline=true', '--threshold=20', unit], inCheckout);
}

export function checkWorkflows(): void {
  output(['actionlint'], inCheckout);
}
