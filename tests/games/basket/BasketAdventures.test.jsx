// @vitest-environment happy-dom
import { act, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { BasketAdventures } from '../../../src/index.ts';
import { parker } from '../../bots/basket-bots.js';
import { play } from '../../bots/basket-play.js';
import { stubPage } from '../../support/page.js';
import { basketSave } from '../../support/saves.js';

let display;
beforeEach(() => {
  display = stubPage();
});

const game = (props) => (
  <StrictMode>
    <BasketAdventures seed={3} {...props} />
  </StrictMode>
);
const currentScreen = () => document.querySelector('[data-game="basket"]').dataset.screen;
const hudValue = (name) => Number(document.querySelector(`[data-hud="${name}"]`).dataset.value);
const button = (name) => screen.getByRole('button', { name });
const seconds = (count) => void act(() => display.frames(count * 60));
const untilListening = () =>
  waitFor(() => expect(document.querySelector('[data-deaf]')).toBeNull(), { timeout: 5000 });
const IDLE_RUN = play(parker(480), 3, 'wide', 600);

async function startRun(props) {
  const view = render(game({ defaultTheme: 'witch', ...props }));
  await userEvent.click(button(/to start/));
  await waitFor(() => expect(currentScreen()).toBe('playing'));
  return view;
}

describe('the menu', () => {
  it('asks the question above the four lands, each with its best and medal', () => {
    const best = { unicorn: 1500, animal: 7000, funky: 4100, witch: 0 };
    localStorage.setItem('mine:basket', basketSave(best));
    render(game({ storageKey: 'mine' }));
    screen.getByRole('heading', { name: 'Where do you want to take the basket on an adventure?' });
    const cards = within(screen.getByRole('region')).getAllByRole('button');
    expect(
      cards.map(
        (card) =>
          `${card.querySelector('strong').textContent}, ${card.querySelector('b').textContent}, ${card.querySelector('.dda-medal').alt}`,
      ),
    ).toEqual([
      'Unicorn Land, 1,500, bronze medal',
      'Animal Kingdom, 7,000, gold medal',
      'Funky Land, 4,100, silver medal',
      'Witch Land, 0, No medal',
    ]);
  });

  it('takes no focus unless asked to', () => {
    render(game());
    expect(document.activeElement).toBe(document.body);
  });
});

it.each([
  ['witch', /candy corn and pumpkins.*skulls and green potions.*bat/],
  ['unicorn', /cupcakes and rainbow candies.*storm clouds.*star/],
  ['funky', /ice creams.*grey.*shapes.*sunglasses/],
  ['animal', /bananas and coconuts.*snakes.*leaves/],
])('the instructions for %s name what falls there, and the rules', (theme, things) => {
  render(game({ theme }));
  const text = screen.getByRole('region').textContent;
  expect(text).toMatch(things);
  expect(text).toMatch(/Raise your score.*takes a life.*10 seconds of immunity.*Move with/);
  expect(text).toMatch(/You gain 5 points for every second you survive\..*Press SPACE to start!/);
});

describe('the theme', () => {
  it('is the game’s own when not given', async () => {
    const onThemeChange = vi.fn();
    render(game({ onThemeChange }));
    await userEvent.click(button(/Funky Land/));
    expect(currentScreen()).toBe('instructions');
    await userEvent.click(button('Back'));
    expect(document.activeElement).toBe(button(/Funky Land/));
    expect(onThemeChange.mock.calls).toEqual([['funky'], [null]]);
  });

  it('is the host’s when given', async () => {
    const onThemeChange = vi.fn();
    render(game({ theme: null, onThemeChange }));
    await userEvent.click(button(/Funky Land/));
    expect([currentScreen(), onThemeChange.mock.calls]).toEqual(['menu', [['funky']]]);
  });

  it('ends a run when it changes, and coming back does not revive it', async () => {
    const { rerender } = await startRun({ theme: 'witch' });
    rerender(game({ theme: 'animal' }));
    rerender(game({ theme: 'witch' }));
    expect(currentScreen()).toBe('instructions');
  });
});

describe('a run', () => {
  it('is reported once at each end, to the latest callbacks, through re-renders', async () => {
    const [onStart, stale, onFinish] = [vi.fn(), vi.fn(), vi.fn()];
    const { rerender } = await startRun({ onStart, onFinish: stale });
    seconds(5);
    rerender(game({ onStart: () => onStart(), onFinish, style: { height: 400 } }));
    seconds(IDLE_RUN.seconds - 3);
    expect(onFinish.mock.calls).toEqual([
      [{ theme: 'witch', score: IDLE_RUN.score, seconds: IDLE_RUN.seconds, gentle: false, players: 1 }],
    ]);
    expect([onStart.mock.calls.length, stale.mock.calls.length]).toEqual([1, 0]);
  });

  it('ends with the score, how it was earned, and a new best only when it is one', async () => {
    await startRun();
    seconds(IDLE_RUN.seconds + 2);
    const results = () => screen.getByRole('region', { name: 'Results' }).textContent;
    const { score, treats, seconds: lasted } = IDLE_RUN;
    expect(results()).toContain(
      `Game Over!${score} New best!${treats} treats × 10${treats * 10}${lasted} seconds × 5${lasted * 5}`,
    );

    await untilListening();
    await userEvent.click(button('Restart'));
    await waitFor(() => expect(hudValue('lives')).toBe(3));
    seconds(IDLE_RUN.seconds + 2);
    expect(results()).toContain(`${score} Best ${score}`);
  });

  it('keeps a best that was set before quitting', async () => {
    await startRun();
    seconds(3);
    const score = hudValue('score');
    await userEvent.keyboard('p');
    await untilListening();
    await userEvent.click(button('Choose New Theme'));
    expect(score).toBeGreaterThan(0);
    expect(button(/Witch Land/).querySelector('b').textContent).toBe(String(score));
  });

  it('is held by the paused prop, which the player cannot lift', async () => {
    const { rerender } = await startRun();
    rerender(game({ paused: true }));
    await userEvent.keyboard('{Escape}');
    seconds(3);
    expect([currentScreen(), hudValue('score')]).toEqual(['paused', 0]);
    rerender(game({ paused: false }));
    seconds(1);
    expect(hudValue('score')).toBe(5);
  });

  it('saves nothing with a null storageKey', async () => {
    await startRun({ storageKey: null });
    seconds(3);
    expect(localStorage).toHaveLength(0);
  });

  it('survives a callback that throws', async () => {
    const error = new Error('The host’s own');
    await startRun({
      onStart() {
        throw error;
      },
    });
    expect(reportError).toHaveBeenCalledWith(error);
  });

  it('leaves no frame behind after unmounting', async () => {
    const { unmount } = await startRun();
    expect(display.pending()).toBeGreaterThan(0);
    unmount();
    expect(display.pending()).toBe(0);
  });
});

it.each([
  [{ theme: 'pirate' }, 'The theme prop must be one of unicorn, animal, funky, witch, not "pirate".'],
  [{ paused: 'yes' }, 'The paused prop must be true or false, not "yes".'],
  [{ seed: '12' }, 'The seed prop must be a whole number, not "12".'],
])('the wrong prop %j is named, and Retry works once it is put right', async (props, message) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { rerender } = render(game(props));
  expect(screen.getByRole('alert').textContent).toBe(message);
  rerender(game());
  await userEvent.click(button('Retry'));
  expect(currentScreen()).toBe('menu');
});
