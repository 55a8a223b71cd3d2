import addToHome from './art/add-to-home.svg';
import addressBar from './art/address-bar.svg';
import dock from './art/dock.svg';
import exportFile from './art/export.svg';
import importFile from './art/import.svg';
import menu from './art/menu.svg';
import open from './art/open.svg';
import share from './art/share.svg';
import type { DeviceKind } from './device.ts';

type Step = [picture: string, words: string];

/** How to keep progress safe from here. */
export interface Guide {
  /** A few words for the lobby, when there is something for a grown-up to do. */
  hint?: string;
  reason: string;
  steps: Step[];
}

const SAFARI_FORGETS =
  'Safari can delete progress after a week without a visit. An installed arcade keeps it.';
const BROWSERS_FORGET = 'A browser can delete progress to make room. It is safer in an installed arcade.';

const INSTALLING: Record<Exclude<DeviceKind, 'other'>, Guide> = {
  ios: {
    reason: SAFARI_FORGETS,
    steps: [
      [share, 'Tap Share, in the browser’s bar or menu'],
      [addToHome, 'Choose Add to Home Screen'],
    ],
  },
  android: {
    reason: BROWSERS_FORGET,
    steps: [
      [menu, 'Open the browser’s menu'],
      [addToHome, 'Choose Install, or Add to Home screen'],
    ],
  },
  safari: { reason: SAFARI_FORGETS, steps: [[dock, 'In the File menu, choose Add to Dock']] },
  chromium: { reason: BROWSERS_FORGET, steps: [[addressBar, 'Choose Install, in the address bar or menu']] },
};

const EXPORT: Step = [exportFile, 'Export progress to a file'];
const SPARE_COPY: Step[] = [EXPORT, [importFile, 'Import it whenever progress is missing']];
const HINT = 'Keep progress safe';

const MOVING_IN: Guide = {
  hint: 'Bring progress here',
  reason: 'Played in the browser before? Progress stays there until a file brings it here.',
  steps: [
    [exportFile, 'Open the arcade in the browser, and export a file'],
    [importFile, 'Come back here, and import it'],
  ],
};

const SETTLED: Guide = {
  reason: 'The arcade is installed, which is the safest place for progress. A file makes a spare copy.',
  steps: SPARE_COPY,
};

const FILE_ONLY: Guide = {
  reason: 'Progress is kept only in this browser, which can delete it. A file makes a spare copy.',
  steps: SPARE_COPY,
};

export function guideFor(device: DeviceKind, isInstalled: boolean, hasProgress: boolean): Guide {
  if (isInstalled) return hasProgress ? SETTLED : MOVING_IN;
  if (device === 'other') return hasProgress ? { ...FILE_ONLY, hint: HINT } : FILE_ONLY;
  const { reason, steps } = INSTALLING[device];
  return hasProgress
    ? {
        hint: HINT,
        reason,
        steps: [EXPORT, ...steps, [importFile, 'Open the app. If it is empty, import the file']],
      }
    : { reason, steps: [...steps, [open, 'Play from the new icon, even offline']] };
}
