import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { COLOURS, SYMBOLS } from './colours';

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
// prettier-ignore
const VISIONS = {
  'full colour vision': [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

// Björn Ottosson's Oklab, in which a difference of about 0.02 is just noticeable.
// prettier-ignore
const TO_CONES = [[0.41222147, 0.53633254, 0.05144599], [0.2119035, 0.68069955, 0.10739696], [0.08830246, 0.28171884, 0.6299787]];
// prettier-ignore
const TO_OKLAB = [[0.21045426, 0.79361779, -0.00407205], [1.9779985, -2.42859221, 0.45059371], [0.02590404, 0.78277177, -0.80867577]];
const CLEARLY_APART = 0.1;

const tokens = readFileSync(new URL('./tokens.css', import.meta.url), 'utf8');
const multiply = (matrix, vector) =>
  matrix.map((row) => row.reduce((total, weight, index) => total + weight * vector[index], 0));

function seen(colour, vision) {
  const hex = new RegExp(`--${colour}: #(\\w\\w)(\\w\\w)(\\w\\w);`).exec(tokens).slice(1);
  const linear = hex
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const simulated = multiply(vision, linear).map((value) => Math.min(1, Math.max(0, value)));
  return multiply(TO_OKLAB, multiply(TO_CONES, simulated).map(Math.cbrt));
}

it.each(Object.entries(VISIONS))('keeps every pair of colours apart with %s', (_, vision) => {
  for (const [index, one] of COLOURS.entries()) {
    for (const other of COLOURS.slice(index + 1)) {
      const [a, b] = [seen(one, vision), seen(other, vision)];
      const difference = Math.hypot(...a.map((value, axis) => value - b[axis]));
      expect(difference, `${one} and ${other}`).toBeGreaterThan(CLEARLY_APART);
    }
  }
});

it.each(Object.entries(VISIONS))('makes blue lighter than purple with %s', (_, vision) => {
  expect(seen('blue', vision)[0] - seen('purple', vision)[0]).toBeGreaterThan(CLEARLY_APART);
});

it('gives each colour a symbol of its own', () => {
  expect(new Set(COLOURS.map((colour) => SYMBOLS[colour])).size).toBe(COLOURS.length);
});
