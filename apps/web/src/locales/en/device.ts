export default {
  install: 'Install',
  installTitle: 'Install Sixfold',
  installPitch: 'One tap from your home screen, even offline.',
  noThanks: 'No, thanks',
  tapShare: 'In Safari, tap Share',
  addToHomeScreen: 'Choose “Add to Home Screen”',
  separateStorage:
    'The installed app starts empty. To take your games along, first choose a nickname or export them in Settings.',
  offline: {
    ready: 'Ready to play offline',
    preparing: 'Not yet ready to play offline',
    impossible: 'Playing offline needs an HTTPS address',
  },
  migration: {
    title: 'Bringing your games over',
    working: 'Sixfold has been updated. This takes a moment.',
    blocked:
      'Your saved games are safe, but cannot be opened yet. Close Sixfold’s other tabs, or make room on this device.',
    playMeanwhile: 'Play meanwhile',
  },
  storage: {
    unavailable: 'Storage is unavailable. You can play, but your games are not being saved.',
    silent: 'Storage is not answering. Your saved games will be back when it does.',
    full: 'Storage is full. You can play, but your games are not being saved.',
    damaged: 'A damaged save was set aside. Your other games are safe.',
    newer: 'A save from a newer version was left untouched. Update Sixfold to open it and to save.',
  },
};
