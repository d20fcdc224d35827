import { describe, expect, it } from 'vitest';
import { pinProblem, tidyPin } from './pin';

describe('a PIN', () => {
  it('keeps its leading zeros and loses its spaces', () => {
    expect(tidyPin(' 004 ８15\n')).toBe('004815');
  });

  it('is read in the digits of every numbering system', () => {
    const written = Intl.supportedValuesOf('numberingSystem')
      .map((numberingSystem) =>
        (5829470316).toLocaleString('en', { numberingSystem, useGrouping: false }),
      )
      .filter((pin) => /^\p{Nd}+$/u.test(pin));
    expect(written.length).toBeGreaterThan(60);
    expect(new Set(written.map(tidyPin))).toEqual(new Set(['5829470316']));
  });

  it.each(['004815', '48 29 17', '482917305566'])('may be %s', (pin) => {
    expect(pinProblem(pin)).toBeUndefined();
  });

  it.each(['', '48291', '4829173055661', '48291a', '-482917'])(
    'may not have the form %j',
    (pin) => {
      expect(pinProblem(pin)).toBe('pin_format');
    },
  );

  it.each(['000000', '123456', '654321', '567890', '121212', '123123', '112233', '159753'])(
    'may not be as obvious as %s',
    (pin) => {
      expect(pinProblem(pin)).toBe('pin_obvious');
    },
  );
});
