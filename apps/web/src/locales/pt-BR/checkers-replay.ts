import { plural } from '../../platform/i18n/format';
import type en from '../en/checkers-replay';

export default {
  start: 'Início da partida.',
  won: (winner) => `${winner} venceu.`,
  race: 'A corrida',
  raceGraph: (standing) => `Passos percorridos por cada cor, jogada a jogada. ${standing}.`,
  ladders: 'Maiores escadas perdidas',
  noLadders: 'Nenhuma escada longa ficou para trás.',
  moveNumber: (number) => `Jogada ${number}`,
  further: (steps) => plural(steps, '# passo a mais', '# passos a mais'),
  missed: (colour, from, to, jumps) =>
    `${colour} podia ir de ${from} para ${to} em ${plural(jumps, '# salto', '# saltos')}.`,
} satisfies typeof en;
