import { COLLECTED_RUN, FEVER_COMBO, FEVER_STACKS } from '@sixfold/engine/stacks';
import type en from '../en/first-game';

export default {
  title: 'Première partie',
  skip: 'Passer la leçon',
  lessons: {
    place: [
      'Pose',
      "Fais glisser la pile indiquée sur la case indiquée. Ou touche l'une, puis l'autre.",
    ],
    merge: [
      'Fusion',
      'Les voisines de même couleur au sommet fusionnent. Pose le rouge à côté du rouge.',
    ],
    collect: [
      'Collecte',
      `À ${COLLECTED_RUN} jetons d'une couleur au sommet, tu les collectes. Ajoute les derniers rouges.`,
    ],
    combo: [
      'Combo',
      'Chaque couleur qui part découvre la suivante. Une seule pile peut tout déclencher !',
    ],
    done: [
      'Bien joué',
      `Un combo de ${FEVER_COMBO} déclenche la fièvre : tes ${FEVER_STACKS} piles suivantes comptent double.`,
    ],
  },
  missed: 'Prends la pile et la case indiquées.',
  advice: 'Garde des cases libres : un plateau plein finit la partie.',
} satisfies typeof en;
