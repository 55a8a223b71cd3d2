// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { priceOf } from '../../../../src/games/farm/home/rules/prices.ts';
import { HOME } from '../../../../src/games/farm/home/save.ts';
import { FlowerFarm } from '../../../../src/index.ts';
import { parseSave } from '../../../../src/runtime/saves/format.ts';
import { stubPage } from '../../../support/page.js';

// Compiling it on demand can take longer than a test waits for a screen.
await import('../../../../src/games/farm/home/index.ts');

const fixture = (name) => readFileSync(`tests/fixtures/saves/${name}.json`, 'utf8');
const store = (name, text) => localStorage.setItem(`daydream-arcade:${name}`, text);
const stored = (name) => JSON.parse(localStorage.getItem(`daydream-arcade:${name}`))?.data;
const shown = () => document.querySelector('[data-game]').dataset.screen;
const top = () => within(document.querySelector('.dda-screen:not([inert])'));

async function press(...names) {
  for (const name of names) {
    await waitFor(() => expect(document.querySelector('[data-deaf]')).toBeNull(), { timeout: 5000 });
    fireEvent.click(await waitFor(() => top().getByRole('button', { name }), { timeout: 5000 }));
  }
}

function open(props) {
  cleanup();
  render(
    <StrictMode>
      <FlowerFarm {...props} />
    </StrictMode>,
  );
}

function storeGarden(changes) {
  const save = JSON.parse(fixture('farm-v3'));
  Object.assign(save.data.state, changes);
  store('farm', JSON.stringify(save));
  store('farm-album', fixture('farm-album-v1'));
}

it('a real save opens whole', () => {
  const text = fixture('farm-home-v1');
  expect(parseSave(HOME, text)).toEqual({ data: JSON.parse(text).data, problem: null });
});

it('an imported home cannot have more out than it owns', () => {
  const { data } = JSON.parse(fixture('farm-home-v1'));
  const homes = [data, { ...data, flowers: {} }, { ...data, goods: { bonnet: 1 } }];
  expect(homes.map(HOME.isPossible)).toEqual([true, false, false]);
});

it('a newcomer’s menu has no door to it', () => {
  stubPage();
  open();
  expect(screen.queryByRole('button', { name: 'My home' })).toBeNull();
});

it('the rare flowers of an album from before there was a home are waiting, once', async () => {
  stubPage();
  store('farm-album', fixture('farm-album-v1-rare'));
  const { daisy } = stored('farm-album').rare;
  for (let visit = 0; visit < 2; visit++) {
    open();
    await press('My home', 'Basket');
    expect(stored('farm-home').flowers).toEqual({ 'rare-daisy': daisy });
  }
  await press(/ Daisy/, 'Bed 1: empty');
  expect(stored('farm-home').beds[0].flower).toBe('rare-daisy');
});

it('crosses grow by the ticks of a visit, and only a surprise goes by the clock', async () => {
  const display = stubPage();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 0, 1, 12) });
  onTestFinished(() => vi.useRealTimers());
  store('farm-home', fixture('farm-home-v1'));
  open();
  await press('My home', 'Surprise', /^Bed 3/, /^Bed 4/);
  vi.setSystemTime(new Date(2020, 0, 1));
  await act(async () => display.frames(100, 10));
  expect(stored('farm-home')).toMatchObject({ flowers: { poppy: 1 }, surprise: { isWaiting: true } });
  await act(async () => display.frames(120, 10));
  expect(stored('farm-home').flowers.poppy).toBe(2);
});

describe('buying', () => {
  const price = priceOf('bonnet', 'ordinary');
  const BONNET = [/bonnet\. Buy/i, /^Buy/];

  it('from the menu charges the saved garden, takes a turn in it, and can be undone', async () => {
    stubPage();
    storeGarden({ purse: price });
    const { turn } = stored('farm');
    open();
    await press('My home', 'Stall', ...BONNET);
    expect([stored('farm').state.purse, stored('farm-home').look.hat]).toEqual([0, 'bonnet']);
    expect(stored('farm').turn).toBeGreaterThan(turn);
    await press(/^Undo/);
    expect([stored('farm').state.purse, stored('farm-home').goods.bonnet]).toEqual([price, 0]);
  });

  it('between waves charges the running garden, which is then as she left it', async () => {
    const display = stubPage();
    storeGarden({ purse: price + 7, phase: 'judged' });
    open();
    await press(/^Continue/);
    await waitFor(() => expect(shown()).toBe('results'));
    await act(async () => display.frames(5));
    const { turn, state } = stored('farm');
    await press('My home', 'Stall', ...BONNET);
    expect([shown(), stored('farm').state.purse, stored('farm').turn]).toEqual(['home', 7, turn]);
    await press('Done', 'Play');
    expect(shown()).toBe('results');
    expect(stored('farm').state).toMatchObject({ wave: state.wave, garden: { plots: state.garden.plots } });
  });

  it('sells nothing for sparkles that another tab has just spent', async () => {
    stubPage();
    storeGarden({ purse: price });
    open();
    await press('My home', 'Stall', BONNET[0]);
    storeGarden({ purse: price - 1 });
    await press(BONNET[1]);
    expect([stored('farm').state.purse, stored('farm-home').goods]).toEqual([price - 1, {}]);
  });

  it('charges nothing if the home cannot be saved, and says so', async () => {
    stubPage();
    storeGarden({ purse: price });
    store('farm-home', '{"version":99,"data":{}}');
    open();
    await press('My home', 'Stall', ...BONNET);
    expect(stored('farm').state.purse).toBe(price);
    expect(top().getByRole('alert').textContent).toMatch(/nothing was bought/);
  });
});

it('the album’s first page counts a flower that she has only at home', async () => {
  stubPage();
  store('farm-home', JSON.stringify({ version: 1, data: { ...HOME.empty, flowers: { tulip: 1 } } }));
  open();
  await press('Album');
  expect(top().getByText('1 of 16 found.')).toBeTruthy();
});
