import { plural } from '../../platform/i18n/format';
import type en from '../en/checkers-replay';

export default {
  start: 'Début de la partie.',
  won: (winner) => `${winner} a gagné.`,
  race: 'La course',
  raceGraph: (standing) => `Pas parcourus par chaque couleur, coup après coup. ${standing}.`,
  ladders: 'Grandes échelles manquées',
  noLadders: "Aucune : pas une grande échelle n'a été manquée.",
  moveNumber: (number) => `Coup ${number}`,
  further: (steps) => plural(steps, '# pas de plus', '# pas de plus'),
  missed: (colour, from, to, jumps) =>
    `${colour} pouvait aller de ${from} à ${to} en ${plural(jumps, '# saut', '# sauts')}.`,
} satisfies typeof en;
