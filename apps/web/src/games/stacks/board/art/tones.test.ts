import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TONES } from './tones';

const tokens = readFileSync(new URL('../../../../platform/ui/tokens.css', import.meta.url), 'utf8');

it.each(Object.entries(TONES))('paints %s tokens in the palette’s own colour', (name, [, base]) => {
  expect(tokens).toContain(`--${name}: ${base};`);
});
