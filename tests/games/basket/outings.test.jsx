// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { readLink } from '../../../src/games/basket/challenge/link.ts';
import { BASKET_WORDS } from '../../../src/games/basket/words/index.ts';
import { BasketAdventures } from '../../../src/index.ts';
import { PlacesContext } from '../../../src/shell/mount/places.ts';
import { NO_INPUT } from '../../../src/sim/game.ts';
import { play } from '../../bots/basket-play.js';
import { stubPage } from '../../support/page.js';
import { basketSave } from '../../support/saves.js';

// Compiling a part on demand can take longer than a test waits for a screen.
await Promise.all([
  import('../../../src/games/basket/daily/index.ts'),
  import('../../../src/games/basket/challenge/index.ts'),
  import('../../../src/games/basket/challenge/SendScreen.tsx'),
]);

const CODES = JSON.parse(readFileSync('tests/fixtures/links/challenge-v1.json', 'utf8'));
const RECORDS = ['basket', 'basket-gentle', 'basket-together', 'basket-daily'];

let display;
beforeEach(() => {
  display = stubPage();
});

const currentScreen = () => document.querySelector('[data-game]').dataset.screen;
const button = (name) => screen.findByRole('button', { name });
const stored = (name) => JSON.parse(localStorage.getItem(`mine:${name}`))?.data;
const idle = (seed) => play(() => NO_INPUT, seed, 'wide', 600);

function open(here, props) {
  const places = here && { here, goTo: vi.fn(), addressOf: (name) => `https://example.org/basket/${name}` };
  render(
    <StrictMode>
      <PlacesContext value={places}>
        <BasketAdventures storageKey="mine" {...props} />
      </PlacesContext>
    </StrictMode>,
  );
  return places;
}

async function start() {
  await userEvent.click(await button(/to start/));
  await waitFor(() => expect(currentScreen()).toBe('playing'));
}

async function playOut() {
  for (let tens = 0; tens < 30 && currentScreen() === 'playing'; tens++) act(() => void display.frames(600));
  expect(currentScreen()).toBe('results');
  await waitFor(() => expect(document.querySelector('[data-deaf]')).toBeNull(), { timeout: 5000 });
}

async function send(name) {
  const user = userEvent.setup();
  await user.click(await button(name));
  await user.click(await button('Copy link'));
  const [page, code] = (await navigator.clipboard.readText()).split('#');
  return { page, ...readLink(code).challenge };
}

describe('the daily run', () => {
  const DAILY = { name: 'daily', code: '' };
  beforeEach(() => {
    vi.setSystemTime(new Date('2027-03-28T23:59:50'));
    onTestFinished(vi.useRealTimers);
  });

  it('is the day’s whatever the seed, outlasts midnight, and keeps only its own best', async () => {
    const onFinish = vi.fn();
    open(DAILY, { seed: 1, onFinish });
    await start();
    vi.setSystemTime(new Date('2027-03-29T00:00:10'));
    await playOut();
    const { score } = idle(20_905);
    expect(RECORDS.map(stored)).toEqual([
      undefined,
      undefined,
      undefined,
      [{ day: 20_905, players: 1, best: { score, speed: 1, medals: 0 }, picnics: 0 }],
    ]);
    expect(onFinish).not.toHaveBeenCalled();
    expect(screen.getByRole('region', { name: 'Results' }).textContent).toContain('Today’s run28');
    expect(await send('Challenge a friend')).toMatchObject({ land: 'animal', seed: 20_905, score });
  });

  it('names its month in the player’s language', async () => {
    await BASKET_WORDS.load('fr');
    await act(async () => void open(DAILY, { locale: 'fr' }));
    expect(await screen.findByText('mars')).toBeTruthy();
  });

  it('is the day’s picnic in gentle play, and is counted apart for two', async () => {
    open(DAILY, { gentle: true, players: 2 });
    await start();
    await playOut();
    expect(stored('basket-daily')).toMatchObject([{ players: 2, best: { score: 0 }, picnics: 1 }]);
    expect(stored('basket-together')).toBeUndefined();
  });
});

describe('a challenge', () => {
  it('keeps no record, calls no onFinish, and can be answered', async () => {
    const onFinish = vi.fn();
    const { seed, land, shape, score } = readLink(CODES.alone).challenge;
    open({ name: 'challenge', code: CODES.alone }, { seed: 1, onFinish });
    await screen.findByText(score);
    expect(currentScreen()).toBe('instructions');
    await start();
    await playOut();
    screen.getByRole('heading', { name: 'You did it!' });
    expect([RECORDS.filter(stored), onFinish.mock.calls]).toEqual([[], []]);
    const page = 'https://example.org/basket/challenge';
    expect(await send('Send yours back')).toMatchObject({ page, seed, land, shape, score: idle(seed).score });
  });

  it('that was cut says so, and leads to the menu', async () => {
    const { goTo } = open({ name: 'challenge', code: CODES.alone.slice(0, 80) });
    expect((await screen.findByRole('alert')).textContent).toContain('cut off');
    await userEvent.click(await button('OK'));
    expect(goTo.mock.calls).toEqual([[null]]);
  });
});

describe('on a host’s page', () => {
  it('there is no challenge to send', async () => {
    open(null, { defaultTheme: 'witch', seed: 3 });
    await start();
    await playOut();
    expect(screen.queryByRole('button', { name: 'Challenge a friend' })).toBeNull();
  });

  it('a challenge leads to challengePage, and Esc leads back to the results', async () => {
    const page = 'https://example.org/arcade/basket/challenge';
    open(null, { defaultTheme: 'witch', seed: 3, challengePage: `${page}#old` });
    await start();
    await playOut();
    expect(await send('Challenge a friend')).toMatchObject({ page, land: 'witch', seed: 3 });
    await userEvent.keyboard('{Escape}');
    expect([screen.queryByText('Copy link'), currentScreen()]).toEqual([null, 'results']);
  });
});

it('a medal is won in the wide field under a higher best from the upright one, which stays', async () => {
  // One of the few in which an idle basket passes 1,200.
  const seed = 253;
  const before = JSON.parse(basketSave({}));
  before.data.witch.score = 1790;
  localStorage.setItem('mine:basket', JSON.stringify(before));
  open(null, { defaultTheme: 'witch', seed });
  await start();
  await playOut();
  screen.getByText('New bronze medal!');
  expect(stored('basket').witch).toEqual({ score: 1790, speed: 1, medals: 1 });
});
