import { describe, expect, it } from 'vitest';
import { claim, claimByKey, claimByPad, UNCLAIMED } from '../../src/shell/seats/claims.ts';
import { withReturnedPads } from '../../src/shell/seats/pads.ts';

const twin = (index) => ({ index, id: 'Twin pad' });
const withPad = (pad) => ({ hasKeys: false, hasTouch: false, pad });
const KEYS = { hasKeys: true, hasTouch: false, pad: null };

describe('joining', () => {
  it('gives each half of the keyboard its own seat, however often it is pressed', () => {
    const once = claimByKey(UNCLAIMED, 1);
    expect(once).toEqual([null, KEYS]);
    expect(claimByKey(once, 1)).toBe(once);
    expect(claimByKey(once, 0)).toEqual([KEYS, KEYS]);
  });

  it('ignores a key of neither half', () => {
    expect(claimByKey(UNCLAIMED, -1)).toBe(UNCLAIMED);
  });

  it('seats two pads of one model apart, one pad once, and a third not at all', () => {
    const one = claimByPad(UNCLAIMED, twin(3));
    expect(claimByPad(one, twin(3))).toBe(one);
    const both = claimByPad(one, twin(1));
    expect(both).toEqual([withPad(twin(3)), withPad(twin(1))]);
    expect(claimByPad(both, twin(0))).toBe(both);
  });

  it('gives a key the free seat when a pad has its own, and never gives a taken seat away', () => {
    const both = claimByKey(claimByPad(UNCLAIMED, twin(0)), 0);
    expect(both).toEqual([withPad(twin(0)), KEYS]);
    expect(claim(both, 0, { hasTouch: true })).toBe(both);
  });
});

describe('a pad that comes back', () => {
  const seats = [withPad(twin(0)), withPad(twin(1))];
  const padsAfter = (connected, arrived, before = seats) =>
    withReturnedPads(before, connected, arrived).map(({ pad }) => pad);

  it('gets its seat under a new number, and leaves its twin’s alone', () => {
    expect(padsAfter([twin(1), twin(2)], [twin(2)])).toEqual([twin(2), twin(1)]);
  });

  it('gets its own seat while the other is still away', () => {
    expect(padsAfter([twin(1)], [twin(1)])).toEqual([twin(0), twin(1)]);
  });

  it('is known by its model, when two come back in each other’s places', () => {
    const [big, small] = [
      { index: 0, id: 'Big' },
      { index: 1, id: 'Small' },
    ];
    const back = [
      { ...small, index: 0 },
      { ...big, index: 1 },
    ];
    expect(padsAfter(back, back, [withPad(big), withPad(small)])).toEqual([back[1], back[0]]);
  });

  it('does not lose its seat to a pad that was lying there', () => {
    expect(padsAfter([twin(1), twin(2)], [])).toEqual([twin(0), twin(1)]);
  });
});
