import { COLLECTED_RUN, FEVER_COMBO, FEVER_STACKS } from '@sixfold/engine/stacks';

export default {
  title: 'First game',
  skip: 'Skip the lesson',
  lessons: {
    place: ['Place', 'Drag the marked stack onto the marked cell. Or tap one, then the other.'],
    merge: ['Merge', 'Neighbours with the same top colour merge. Put red next to red.'],
    collect: [
      'Collect',
      `${COLLECTED_RUN} of a colour on top are collected for points. Add the last reds.`,
    ],
    combo: ['Combo', 'Each colour that leaves uncovers the next. One stack can set off a chain!'],
    done: [
      'Well played',
      `A combo of ${FEVER_COMBO} lights fever: your next ${FEVER_STACKS} stacks score double.`,
    ],
  },
  missed: 'Use the marked stack and cell.',
  advice: 'Keep cells free: a full board ends the game.',
};
