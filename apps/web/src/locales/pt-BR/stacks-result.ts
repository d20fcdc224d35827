import type en from '../en/stacks-result';

export default {
  won: 'Nível concluído!',
  allPlaced: 'Acabaram as pilhas',
  timeUp: 'Tempo esgotado',
  over: 'Fim de jogo',
  newRecord: 'Novo recorde!',
  bestCombo: 'Melhor combo',
  stacksPlaced: 'Pilhas jogadas',
  shortBy: (points) => `Faltaram ${points} para a meta.`,
  nextStar: (combo) => `Vença com um combo de ${combo} para ganhar mais uma estrela.`,
  nextLevel: 'Próximo nível',
  leaderboard: 'Ranking',
  review: 'Rever',
} satisfies typeof en;
