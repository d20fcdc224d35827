import { plural } from '../../platform/i18n/format';

export default {
  start: 'The start of the game.',
  won: (winner: string) => `${winner} won.`,
  race: 'The race',
  raceGraph: (standing: string) => `Steps covered by each colour, move by move. ${standing}.`,
  ladders: 'Longest ladders missed',
  noLadders: 'None: no long ladder was missed.',
  moveNumber: (number: number) => `Move ${number}`,
  further: (steps: number) => plural(steps, '# step further', '# steps further'),
  missed: (colour: string, from: string, to: string, jumps: number) =>
    `${colour} could have gone from ${from} to ${to} in ${plural(jumps, '# jump', '# jumps')}.`,
};
