import { cleanup } from '@testing-library/react';
import { onTestFinished, vi } from 'vitest';
import { stubDisplay } from './display.js';
import { loadEveryPart } from './downloads.js';

// Compiling a part on demand can take longer than a test waits for a screen.
await loadEveryPart();

/** Fills in what happy-dom lacks. Its canvas has no size, so games tick and never draw. */
export function stubPage() {
  localStorage.clear();
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  vi.stubGlobal('FontFace', function (family) {
    this.family = family;
  });
  vi.stubGlobal('reportError', vi.fn());
  document.fonts = new Set();
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue({});
  vi.spyOn(HTMLCanvasElement.prototype, 'width', 'get').mockReturnValue(0);
  onTestFinished(cleanup);
  return stubDisplay();
}
