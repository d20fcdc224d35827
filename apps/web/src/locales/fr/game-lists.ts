import type en from '../en/game-lists';

export default {
  more: 'Voir plus',
  unfinished: 'Inachevée',
  players: (count) => `${count} joueurs`,
  place: (place, of) => (place === 1 ? 'Victoire' : `${place}e sur ${of}`),
  challenge: (game) => `Duel · ${game}`,
  otherBranch: 'Autre suite',
} satisfies typeof en;
