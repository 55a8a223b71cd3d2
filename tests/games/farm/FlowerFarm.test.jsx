// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { act, render, screen, waitFor } from '@testing-library/react';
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
  expect(onFinish.mock.calls).toEqual([[{ wave: 1, won: false, earned: 0, stars: 0 }]]);
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Try again' }));
  expect([onStart.mock.calls.length, localStorage.length]).toEqual([1, 0]);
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
