export default {
  more: 'Show more',
  unfinished: 'Unfinished',
  players: (count: number) => `${count} players`,
  place: (place: number, of: number) => (place === 1 ? 'Won' : `Place ${place} of ${of}`),
  challenge: (game: string) => `Challenge · ${game}`,
  otherBranch: 'Another way it went',
};
