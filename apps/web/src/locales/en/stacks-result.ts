export default {
  won: 'Level complete!',
  allPlaced: 'All stacks placed',
  timeUp: 'Time is up',
  over: 'Game over',
  newRecord: 'New record!',
  bestCombo: 'Best combo',
  stacksPlaced: 'Stacks placed',
  shortBy: (points: string) => `${points} short of the target.`,
  nextStar: (combo: number) => `Win with a combo of ${combo} for another star.`,
  nextLevel: 'Next level',
  leaderboard: 'Leaderboard',
  review: 'Review',
};
