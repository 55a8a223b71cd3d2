// @vitest-environment happy-dom
import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { pour } from '../../../../src/games/basket/prizes/jar.ts';
import { BasketAdventures } from '../../../../src/index.ts';
import { parker } from '../../../bots/basket-bots.js';
import { play } from '../../../bots/basket-play.js';
import { stubPage } from '../../../support/page.js';
import { basketSave } from '../../../support/saves.js';

// Compiling it on demand can take longer than a test waits for a screen.
await import('../../../../src/games/basket/adventure/index.ts');

let display;
beforeEach(() => {
  display = stubPage();
});

const game = (props) => (
  <StrictMode>
    <BasketAdventures seed={3} storageKey="mine" {...props} />
  </StrictMode>
);
const currentScreen = () => document.querySelector('[data-game="basket"]').dataset.screen;
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const seconds = (count) => void act(() => display.frames(count * 60));
const stored = () => JSON.parse(localStorage.getItem('mine:basket-prizes')).data;
const idleTreats = (time) => play(parker(480), 3, 'wide', time).treats;

async function startRun(props) {
  const view = render(game({ defaultTheme: 'witch', ...props }));
  await press(/to start/);
  await waitFor(() => expect(currentScreen()).toBe('playing'));
  return view;
}

it('treats are poured by the handful, and the rest at the end, on leaving the page or on stopping', () => {
  const hud = createStore(() => ({ treats: 0, isOver: false }));
  const add = vi.fn();
  const catchUpTo = (most) => {
    while (hud.getState().treats < most) hud.setState(({ treats }) => ({ treats: treats + 1 }));
  };
  const stop = pour(hud, add);
  catchUpTo(23);
  dispatchEvent(new Event('pagehide'));
  catchUpTo(27);
  document.dispatchEvent(new Event('visibilitychange'));
  catchUpTo(28);
  hud.setState({ isOver: true });
  hud.setState({ isOver: false });
  catchUpTo(30);
  stop();
  catchUpTo(50);
  dispatchEvent(new Event('pagehide'));
  expect(add.mock.calls.flat()).toEqual([10, 10, 3, 4, 1, 2]);
});

describe('the jar', () => {
  it('adds a run that is cut short to what another tab has caught meanwhile', async () => {
    const view = await startRun();
    seconds(10);
    localStorage.setItem(
      'mine:basket-prizes',
      JSON.stringify({ version: 1, data: { ...stored(), treats: stored().treats + 100 } }),
    );
    seconds(20);
    view.unmount();
    expect(idleTreats(30) % 10).toBeGreaterThan(0);
    expect(stored().treats).toBe(100 + idleTreats(30));
  });

  it('begins with the treats behind older records, and counts them once', async () => {
    localStorage.setItem('mine:basket', basketSave({ unicorn: 1200 }));
    const picnics = { unicorn: 2, animal: 0, funky: 0, witch: 0 };
    localStorage.setItem('mine:basket-gentle', JSON.stringify({ version: 1, data: picnics }));
    for (const runs of [1, 2]) {
      const view = await startRun();
      seconds(20);
      view.unmount();
      expect(stored().treats).toBe(100 + 48 + runs * idleTreats(20));
    }
  });

  it('gives a prize on the results that one press puts on, even where nothing is stored', async () => {
    await startRun({ storageKey: null });
    seconds(60);
    screen.getByText(`Next prize: Duckling. Treats: ${idleTreats(60)} of 45.`);
    await waitFor(() => expect(document.querySelector('[data-deaf]')).toBeNull(), { timeout: 5000 });
    await press('Wear your new prize: Party hat');
    await press('Choose New Theme');
    await press('Dressing room');
    expect(screen.getByRole('button', { name: 'Party hat' }).getAttribute('aria-pressed')).toBe('true');
    expect(localStorage).toHaveLength(0);
  });
});

describe('the menu’s doors', () => {
  const doors = () =>
    [...document.querySelectorAll('.dda-doors button')].map((door) => door.title || door.textContent);

  it('come with any record, and the dressing room’s with a prize', async () => {
    const view = render(game());
    await act(() => Promise.resolve());
    expect(doors()).toEqual([]);
    for (const [witch, more] of [
      [5, []],
      [900, ['Dressing room']],
    ]) {
      localStorage.setItem('mine:basket', basketSave({ witch }));
      act(() => void dispatchEvent(new Event('storage')));
      await waitFor(() => expect(doors()).toEqual(['Adventure', 'Today’s run', ...more]));
    }
    view.unmount();
  });

  it('lead to the map under a controlled theme, which can still call the player back', async () => {
    localStorage.setItem('mine:basket', basketSave({ witch: 5 }));
    const onThemeChange = vi.fn();
    const view = render(game({ theme: null, onThemeChange }));
    await press('Adventure');
    await waitFor(() => expect(currentScreen()).toBe('map'));
    view.rerender(game({ theme: 'funky', onThemeChange }));
    expect(currentScreen()).toBe('instructions');
    view.rerender(game({ theme: null, onThemeChange }));
    expect(currentScreen()).toBe('menu');
    expect(onThemeChange).not.toHaveBeenCalled();
  });

  it('lead back to the menu, whichever land the game opened on', async () => {
    localStorage.setItem('mine:basket', basketSave({ witch: 5 }));
    render(game({ defaultTheme: 'witch' }));
    for (const name of ['Back', 'Adventure', 'Back to the four lands']) await press(name);
    expect(currentScreen()).toBe('menu');
  });
});
