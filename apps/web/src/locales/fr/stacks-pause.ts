import type en from '../en/stacks-pause';

export default {
  startOver: 'Recommencer',
  modes: 'Modes',
  giveUpTitle: 'Abandonner la partie ?',
  giveUp: "Elle s'arrête ici, avec les points que tu as.",
  sound: 'Son',
  vibration: 'Vibrations',
  speed: 'Vitesse des animations',
  speeds: { slow: 'Lente', normal: 'Normale', fast: 'Rapide' },
} satisfies typeof en;
