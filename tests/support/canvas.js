import { vi } from 'vitest';

/**
 * Stands in for canvases and pictures, under the real painter. It notes each picture that is drawn, and throws
 * at what a browser would pass over in silence, or refuse.
 */
export function stubCanvas() {
  const drawn = new Set();
  const canvases = new Set();

  function check(name, values) {
    for (const value of values) {
      const isBad =
        typeof value === 'number'
          ? !Number.isFinite(value)
          : value === undefined || (typeof value === 'string' && /NaN|undefined/.test(value));
      if (isBad) throw new Error(`${name}(${values.map(String).join(', ')})`);
    }
  }

  /** Takes any call or setting, and checks its values. */
  const checking = (target) =>
    new Proxy(target, {
      get: (own, name) => (own[name] ??= (...values) => check(name, values)),
      set(own, name, value) {
        check(name, [value]);
        own[name] = value;
        return true;
      },
    });

  function createCanvas({ width = 300, height = 150 } = {}) {
    const canvas = { width, height, saves: 0, getContext: () => context };
    const context = checking({
      canvas,
      globalAlpha: 1,
      save: () => void (canvas.saves += 1),
      restore: () => void (canvas.saves -= 1),
      // With no ink to be found, every picture is kept whole, margins and all.
      getImageData: (_x, _y, across, down) => ({
        width: across,
        data: new Uint8ClampedArray(across * down * 4),
      }),
      createLinearGradient: () => checking({}),
      createRadialGradient: () => checking({}),
      arc: (x, y, radius, ...rest) => check('arc', [x, y, Math.sqrt(radius), ...rest]),
      ellipse: (x, y, across, down, ...rest) =>
        check('ellipse', [x, y, Math.sqrt(across), Math.sqrt(down), ...rest]),
      drawImage(source, ...values) {
        check('drawImage', values);
        if (source.src) drawn.add(source.src);
        else if (!(source.width * source.height > 0)) throw new Error('An empty canvas was drawn.');
      },
    });
    canvases.add(canvas);
    return canvas;
  }

  vi.stubGlobal('document', { createElement: () => createCanvas() });
  vi.stubGlobal('Path2D', function () {
    return checking({});
  });
  vi.stubGlobal(
    'Image',
    class {
      async decode() {
        const size = (side) => Number(new RegExp(`^[^>]* ${side}="([\\d.]+)"`).exec(this.src)?.[1]);
        Object.assign(this, { naturalWidth: size('width'), naturalHeight: size('height') });
      }
    },
  );

  /** Of every canvas that has not been emptied, whether or not anything still refers to it. */
  function megabytes() {
    for (const canvas of canvases) if (canvas.width === 0) canvases.delete(canvas);
    return [...canvases].reduce((sum, { width, height }) => sum + width * height * 4, 0) / 1e6;
  }

  return { createCanvas, drawn, megabytes };
}
