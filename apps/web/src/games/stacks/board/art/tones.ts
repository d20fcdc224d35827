import type { ColourName } from '../../../../platform/ui/colours';

/** `base` is the colour's design token. The others are picked, since darkened yellow is olive. */
export type Tones = readonly [lit: string, base: string, shaded: string, ink: string];

const DARK_INK = '#2b1708';

export const TONES: Record<ColourName, Tones> = {
  red: ['#ff6a5c', '#c41a22', '#8a0c1e', '#fff'],
  blue: ['#93c2ff', '#3f7ae6', '#2450b8', '#fff'],
  yellow: ['#fff9b0', '#f5d926', '#dba400', DARK_INK],
  green: ['#7df2c4', '#12b98a', '#078066', DARK_INK],
  purple: ['#b06cf0', '#5f1f9c', '#43127a', '#fff'],
  orange: ['#ffc06e', '#ff7a0d', '#cf4f00', DARK_INK],
  white: ['#ffffff', '#eefcfc', '#a9c6d4', DARK_INK],
  pink: ['#ffd6f6', '#ff92e4', '#d957b8', DARK_INK],
};
