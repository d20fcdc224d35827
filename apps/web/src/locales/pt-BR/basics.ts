import type en from '../en/basics';

export default {
  name: 'Português',
  // Intl allows "0 ponto", but nobody in Brazil writes a score that way.
  isZeroSingular: false,
  failure: {
    title: 'Algo deu errado',
    advice: 'Suas partidas salvas estão seguras.',
    reload: 'Recarregar',
    home: 'Início',
  },
} satisfies typeof en;
