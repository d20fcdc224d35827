import { COLLECTED_RUN, FEVER_COMBO, FEVER_STACKS } from '@sixfold/engine/stacks';
import type en from '../en/first-game';

export default {
  title: 'Primeira partida',
  skip: 'Pular a lição',
  lessons: {
    place: [
      'Coloque',
      'Arraste a pilha marcada até a casa marcada. Ou toque em uma e depois na outra.',
    ],
    merge: [
      'Fusão',
      'Vizinhas com a mesma cor no topo se fundem. Ponha o vermelho ao lado do vermelho.',
    ],
    collect: [
      'Coleta',
      `${COLLECTED_RUN} fichas da mesma cor no topo são coletadas. Junte as últimas vermelhas.`,
    ],
    combo: ['Combo', 'Cada cor que sai revela a próxima. Uma só pilha pode disparar tudo!'],
    done: [
      'Muito bem',
      `Um combo de ${FEVER_COMBO} acende a febre: suas próximas ${FEVER_STACKS} pilhas valem o dobro.`,
    ],
  },
  missed: 'Use a pilha e a casa marcadas.',
  advice: 'Deixe casas livres: tabuleiro cheio encerra a partida.',
} satisfies typeof en;
