/** The colours of pieces, in the order of Stacks' letters `a` to `h`. */
export const COLOURS = [
  'red',
  'blue',
  'yellow',
  'green',
  'purple',
  'orange',
  'white',
  'pink',
] as const;

export type ColourName = (typeof COLOURS)[number];

/** Each colour's own symbol: a path to fill, within 10 units of the origin. */
export const SYMBOLS: Record<ColourName, string> = {
  red: 'M0 9-8 1A5 5 0 0 1 0-5 5 5 0 0 1 8 1Z', // heart
  blue: 'M0-10C3-5 7-2 7 2.5A7 7 0 0 1-7 2.5C-7-2-3-5 0-10Z', // drop
  yellow: 'M0-10 3-3.5 10-2.7 4.8 2 6.2 9 0 5.5-6.2 9-4.8 2-10-2.7-3-3.5Z', // star
  green: 'M0-9 9 7H-9Z', // triangle
  purple: 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z', // cross
  orange: 'M-7-7H7V7H-7Z', // square
  white: 'M3-9A9 9 0 1 0 8.5 3.5 7.5 7.5 0 0 1 3-9Z', // moon
  pink: 'M0-10 8 0 0 10-8 0Z', // diamond
};
