export default {
  tagline: 'Two hexagon games. No adverts, no waiting.',
  checkersPitch: 'Hop your ten marbles across the star.',
  stacksPitch: 'Match the tops and set off a cascade.',
  carryOn: 'Continue',
  modes: 'Modes',
  rules: 'Rules',
  account: (name?: string) => (name ? `Account: ${name}` : 'Account'),
  more: 'More',
};
