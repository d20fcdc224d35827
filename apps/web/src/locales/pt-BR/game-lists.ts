import type en from '../en/game-lists';

export default {
  more: 'Ver mais',
  unfinished: 'Inacabada',
  players: (count) => `${count} jogadores`,
  place: (place, of) => (place === 1 ? 'Vitória' : `${place}º de ${of}`),
  challenge: (game) => `Duelo · ${game}`,
  otherBranch: 'Outro caminho',
} satisfies typeof en;
