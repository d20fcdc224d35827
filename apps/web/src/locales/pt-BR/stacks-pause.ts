import type en from '../en/stacks-pause';

export default {
  startOver: 'Recomeçar',
  modes: 'Todos os modos',
  giveUpTitle: 'Desistir da partida?',
  giveUp: 'Ela termina aqui, com os pontos que você tem.',
  sound: 'Som',
  vibration: 'Vibração',
  speed: 'Velocidade das animações',
  speeds: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida' },
} satisfies typeof en;
