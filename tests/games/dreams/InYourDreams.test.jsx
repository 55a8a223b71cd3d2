// @vitest-environment happy-dom
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { InYourDreams } from '../../../src/index.ts';
import { inputsOf } from '../../../src/sim/recording.ts';
import { keystrokes } from '../../bots/dream-keys.js';
import { print } from '../../bots/figures.js';
import { GOLDEN_RUNS } from '../../golden/runs.js';
import { loadEveryRoom } from '../../support/downloads.js';
import { stubPage } from '../../support/page.js';

const currentScreen = () => document.querySelector('[data-game="dreams"]').dataset.screen;

it(
  'a bot plays from the start screen to the ending by key presses, unassisted, with every star',
  { timeout: 240_000 },
  async () => {
    const inputs = [...inputsOf(GOLDEN_RUNS['dreams-whole'].recording)].flat();
    const seconds = Math.floor(inputs.length / 60);
    print(`The whole dream: ${seconds} s`);

    await loadEveryRoom();
    const display = stubPage();
    const onFinish = vi.fn();
    render(<InYourDreams autoFocus seed={1} onFinish={onFinish} />);
    await userEvent.keyboard(' ');
    await waitFor(() => expect(currentScreen()).toBe('story'));
    await userEvent.keyboard('    ');
    await waitFor(() => expect(currentScreen()).toBe('playing'));

    for (const [index, { up, down, ticks }] of keystrokes(inputs).entries()) {
      for (const key of up) fireEvent.keyUp(document.activeElement, { key, code: key });
      for (const key of down) fireEvent.keyDown(document.activeElement, { key, code: key });
      await act(async () => {
        display.frames(ticks);
        // Half a tick keeps rounding from deciding where a frame falls.
        if (index === 0) display.frames(1, 120);
      });
    }
    expect(onFinish.mock.calls).toEqual([[{ seconds, stars: 9, gentle: false, players: 1 }]]);
    expect(screen.getByRole('region', { name: 'The end' }).textContent).toContain('9 of 9 stars');
  },
);
