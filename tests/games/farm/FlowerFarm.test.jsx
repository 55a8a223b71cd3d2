// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, it, vi } from 'vitest';
import { FlowerFarm } from '../../../src/index.ts';
import { stubPage } from '../../support/page.js';

async function start(label, props) {
  render(
    <StrictMode>
      <FlowerFarm {...props} />
    </StrictMode>,
  );
  await userEvent.click(screen.getByRole('button', { name: label }));
  await waitFor(() => expect(document.querySelector('[data-game="farm"]').dataset.screen).toBe('playing'));
}

it('reports a lost wave once, and offers to try it again', async () => {
  const display = stubPage();
  const [onStart, onFinish] = [vi.fn(), vi.fn()];
  await start('New garden', { onStart, onFinish, storageKey: null });
  await act(async () => display.frames(1900, 10));
  expect(onFinish.mock.calls).toEqual([
    [{ wave: 1, won: false, earned: 0, stars: 0, gentle: false, players: 1 }],
  ]);
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Try again' }));
  expect([onStart.mock.calls.length, localStorage.length]).toEqual([1, 0]);
});

it('reports a gentle wave as won, and keeps its garden and its best apart from ordinary ones', async () => {
  const display = stubPage();
  const onFinish = vi.fn();
  const ordinary = readFileSync('tests/fixtures/saves/farm-v2.json', 'utf8');
  localStorage.setItem('daydream-arcade:farm', ordinary);
  await start('New garden', { onFinish, gentle: true, players: 1 });
  await act(async () => display.frames(800, 10));
  expect(onFinish.mock.calls).toEqual([
    [{ wave: 1, won: true, earned: 0, stars: 1, gentle: true, players: 1 }],
  ]);
  const stored = (name) => localStorage.getItem(`daydream-arcade:${name}`);
  expect([stored('farm'), stored('farm-album')]).toEqual([ordinary, null]);
  expect(JSON.parse(stored('farm-gentle-best')).data).toEqual({ bestWave: 1, speed: 1 });
});

it('continues a real save of version 1 where it stopped', async () => {
  stubPage();
  const text = readFileSync('tests/fixtures/saves/farm-v1.json', 'utf8');
  const { purse, garden } = JSON.parse(text).data.state;
  localStorage.setItem('daydream-arcade:farm', text);
  await start(/Continue/);
  const shown = ['sparkles', 'earned', 'time'].map((name) =>
    Number(document.querySelector(`[data-hud="${name}"]`).dataset.value),
  );
  expect(shown).toEqual([purse, garden.earned, 180 - Math.floor(garden.ticks / 60)]);
});

it('a wave can be won by announcements and keys alone', async () => {
  const display = stubPage();
  const onFinish = vi.fn();
  await start('New garden', { onFinish, storageKey: null });
  const heard = new Set();
  const needy = new Set([1, 2, 3, 4, 5]);
  const press = (key) => {
    for (const send of [fireEvent.keyDown, fireEvent.keyUp]) send(document.activeElement, { key, code: key });
  };
  let at;

  // Once a second it hears what is new, and takes one step toward a plot that needs it.
  while (onFinish.mock.calls.length === 0) {
    for (const line of screen.getByRole('log').children) {
      if (heard.has(line)) continue;
      heard.add(line);
      at = Number(/^At plot (\d)/.exec(line.textContent)?.[1] ?? at);
      const [, thirsty] = /^Plot (\d) is thirsty/.exec(line.textContent) ?? [];
      if (thirsty) needy.add(Number(thirsty));
    }
    const [plot] = [...needy].toSorted((a, b) => Math.abs(a - at) - Math.abs(b - at));
    if (needy.delete(at)) press(' ');
    else if (plot) press(plot < at ? 'ArrowLeft' : 'ArrowRight');
    await act(async () => display.frames(10, 10));
  }
  expect(onFinish.mock.calls[0][0]).toMatchObject({ wave: 1, won: true });
});

it('where the browser’s own features are missing, as in jsdom, it says so in its box and spares the host', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  for (const name of ['matchMedia', 'ResizeObserver', 'IntersectionObserver', 'FontFace'])
    vi.stubGlobal(name, undefined);
  const { container, unmount } = render(
    <main>
      Hello <FlowerFarm />
    </main>,
  );
  expect(container.textContent).toMatch(/^Hello FlowerFarm cannot run here: .*matchMedia/);
  unmount();
});

it('a wave that has begun follows a change of language', async () => {
  const display = stubPage();
  const { rerender } = render(<FlowerFarm storageKey={null} />);
  await userEvent.click(screen.getByRole('button', { name: 'New garden' }));
  await screen.findByText('Dewy Morning');
  await act(async () => rerender(<FlowerFarm storageKey={null} locale="de" />));
  await screen.findByText('Morgentau');
  await userEvent.keyboard('x');
  await act(async () => display.frames(30, 60));
  expect(screen.getByRole('button', { name: 'Beet 3: Margerite' })).toBeTruthy();
  expect(screen.getByText('Gepflanzt: Margerite.')).toBeTruthy();
});
