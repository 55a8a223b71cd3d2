import type { DeviceKind } from './device.ts';
import type { STEP_PICTURES } from './step-pictures.ts';

type Step = keyof typeof STEP_PICTURES;

/** How to keep progress safe from here. */
export interface Guide {
  /** For the lobby, when there is something for a grown-up to do. */
  hint?: 'keepSafe' | 'moveIn';
  reason: 'safariForgets' | 'browsersForget' | 'movingIn' | 'settled' | 'fileOnly';
  steps: Step[];
}

const INSTALLING: Record<Exclude<DeviceKind, 'other'>, Guide> = {
  ios: { reason: 'safariForgets', steps: ['share', 'addToHome'] },
  android: { reason: 'browsersForget', steps: ['menu', 'install'] },
  safari: { reason: 'safariForgets', steps: ['dock'] },
  chromium: { reason: 'browsersForget', steps: ['addressBar'] },
};

const SPARE_COPY: Step[] = ['export', 'importIfMissing'];
const MOVING_IN: Guide = { hint: 'moveIn', reason: 'movingIn', steps: ['exportThere', 'importHere'] };
const SETTLED: Guide = { reason: 'settled', steps: SPARE_COPY };
const FILE_ONLY: Guide = { reason: 'fileOnly', steps: SPARE_COPY };

export function guideFor(device: DeviceKind, isInstalled: boolean, hasProgress: boolean): Guide {
  if (isInstalled) return hasProgress ? SETTLED : MOVING_IN;
  if (device === 'other') return hasProgress ? { ...FILE_ONLY, hint: 'keepSafe' } : FILE_ONLY;
  const { reason, steps } = INSTALLING[device];
  return hasProgress
    ? { hint: 'keepSafe', reason, steps: ['export', ...steps, 'importIfEmpty'] }
    : { reason, steps: [...steps, 'play'] };
}
