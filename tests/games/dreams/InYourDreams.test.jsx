// @vitest-environment happy-dom
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { InYourDreams } from '../../../src/index.ts';
import { keystrokes } from '../../bots/dream-keys.js';
import { createDreamer, newDream } from '../../bots/dreamer.js';
import { print } from '../../bots/figures.js';
import { ROUTES } from '../../bots/routes/index.js';
import { stubPage } from '../../support/page.js';

const currentScreen = () => document.querySelector('[data-game="dreams"]').dataset.screen;

it(
  'a bot plays from the start screen to the ending by key presses, unhurt and unassisted, with every star',
  { timeout: 240_000 },
  async () => {
    const dreamer = createDreamer(newDream());
    dreamer.crossRoom();
    for (const room of ['tower', 'fight', 'gaps']) {
      dreamer.enter(room);
      dreamer.crossRoom(ROUTES[room]);
      dreamer.enter('hub');
    }
    dreamer.enter('lair');
    dreamer.beatLunafur();
    const seconds = Math.floor(dreamer.inputs.length / 60);
    print(`The whole dream: ${seconds} s`);

    const display = stubPage();
    const onFinish = vi.fn();
    render(<InYourDreams autoFocus seed={1} onFinish={onFinish} />);
    await userEvent.keyboard(' ');
    await waitFor(() => expect(currentScreen()).toBe('story'));
    await userEvent.keyboard('    ');
    await waitFor(() => expect(currentScreen()).toBe('playing'));

    for (const [index, { up, down, ticks }] of keystrokes(dreamer.inputs).entries()) {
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
    expect(dreamer.events.filter(({ type }) => type === 'hurt' || type === 'fell')).toEqual([]);
  },
);
