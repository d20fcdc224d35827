import assert from 'node:assert/strict';
import { ROOT } from '../workspace/root.js';
import { output } from './processes';

const inCheckout = { cwd: ROOT };

export function checkCompose(): void {
  const config = ['docker', 'compose', '--file', 'infra/compose.yaml', 'config'];
  const resolved = output(config, { ...inCheckout, env: { SITE: 'games.example.org' } });
  assert.match(resolved, /SITE: games\.example\.org/);
  assert.throws(() => output(config, { ...inCheckout, env: { SITE: '' } }), /Set SITE/);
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
