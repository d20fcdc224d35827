import type en from '../en/checkers-help';

export default {
  title: 'Comment jouer',
  rules: {
    title: 'Les règles',
    lines: [
      "Amène tes dix billes dans la pointe d'en face, ton arrivée. Rouge commence, puis on tourne dans le sens horaire.",
      "Joue une bille : un pas vers une case voisine vide, ou une suite de sauts. Un saut passe tout droit par-dessus une bille voisine, de n'importe quelle couleur, vers la case vide derrière. Arrête-toi quand tu veux. Rien n'est capturé.",
      "Les sauts peuvent traverser toutes les pointes, mais un coup ne finit qu'au milieu, dans ta pointe ou dans ton arrivée. Une bille arrivée n'en ressort plus.",
      'Une couleur qui ne peut pas jouer passe son tour.',
      'Le premier à remplir son arrivée gagne. À trois ou plus, les autres peuvent continuer ; les billes de qui a terminé restent figées, et on peut encore les sauter.',
    ],
  },
  blocking: {
    title: 'La règle anti-blocage',
    lines: [
      'Rester chez soi ne bloque personne : les billes restées au départ comptent pour la couleur qui y arrive. Tu termines quand ton arrivée est pleine de tes billes et de celles de son propriétaire, dont au moins une à toi.',
      'Une couleur que des billes figées empêchent à jamais de terminer est bloquée pour de bon, et classée dernière.',
    ],
  },
  ladder: {
    title: "Grimpe à l'échelle",
    captions: [
      'Joue le coup indiqué ; Bleu attend. Un petit pas pose le premier barreau.',
      'La bille de la ligne 16 saute alors deux fois et gagne quatre lignes.',
      'Elle devient un barreau : la suivante gagne aussi quatre lignes.',
      'Neuf lignes en trois coups, contre trois en marchant.',
    ],
    next: 'Coup suivant',
    again: 'Recommencer',
  },
  tips: {
    title: 'Conseils',
    lines: [
      "Construis des échelles : des billes alignées, espacées d'une case. Tes adversaires peuvent aussi y grimper.",
      'Ne laisse aucune bille derrière : sans rien à sauter, elle fera tout le chemin à pied.',
      'Reste au centre, et remplis ton arrivée par le fond.',
    ],
  },
  keys: {
    title: 'Au doigt et au clavier',
    lines: [
      'Touche une bille puis une case marquée, ou fais-la glisser.',
      'Tab parcourt les billes qui peuvent bouger ; Entrée en choisit une.',
      'Tab parcourt alors ses cases marquées. Entrée joue ; Échap la repose.',
      'Les flèches explorent tout le plateau.',
    ],
  },
  undo: {
    title: 'Annuler',
    lines: [
      "Avec une seule personne devant l'écran, Annuler reprend ton dernier coup et les réponses de l'ordinateur, jusqu'à 60 coups en arrière. À deux personnes ou plus, on ne peut pas annuler.",
    ],
  },
  origin: {
    title: "D'où vient le jeu",
    lines: [
      'Pas de Chine. Il est né en Allemagne dans les années 1890 sous le nom de Stern-Halma, une variante du Halma sur une étoile. Le nom « chinois » est venu plus tard, aux États-Unis.',
    ],
  },
} satisfies typeof en;
