export default {
  startOver: 'Start over',
  modes: 'All modes',
  giveUpTitle: 'Give up this game?',
  giveUp: 'It ends here, with the points you have.',
  sound: 'Sound',
  vibration: 'Vibration',
  speed: 'Animation speed',
  speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast' },
};
