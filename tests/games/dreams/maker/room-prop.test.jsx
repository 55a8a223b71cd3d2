// @vitest-environment happy-dom
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { expect, it, vi } from 'vitest';
import { writeLink } from '../../../../src/games/dreams/maker/link/link.ts';
import { starterPlan } from '../../../../src/games/dreams/maker/plan/starter.ts';
import { InYourDreams } from '../../../../src/index.ts';
import { keystrokes } from '../../../bots/dream-keys.js';
import { winMadeRoom } from '../../../bots/made-room.js';
import { stubPage } from '../../../support/page.js';

// Compiling it on demand can take longer than a test waits for a screen.
await import('../../../../src/games/dreams/maker/index.ts');

const PLAN = starterPlan(['wobbly', 'biscuit', 'castle']);
const codeOf = (plan) => writeLink({ plan, ticks: 600, seats: [{ isGentle: true }], ghost: null });
const CODE = codeOf(PLAN);

const untilScreen = (name) =>
  waitFor(() => expect(document.querySelector('[data-game="dreams"]').dataset.screen).toBe(name));
const button = (name) => screen.findByRole('button', { name });

async function win(display) {
  await untilScreen('playing');
  const inputs = winMadeRoom(PLAN);
  for (const [index, { up, down, ticks }] of keystrokes(inputs).entries()) {
    for (const key of up) fireEvent.keyUp(document.activeElement, { key, code: key });
    for (const key of down) fireEvent.keyDown(document.activeElement, { key, code: key });
    await act(async () => {
      display.frames(ticks);
      if (index === 0) display.frames(1, 120);
    });
  }
  return Math.floor(inputs.length / 60);
}

it('plays a room in place of the story, tells the host, and saves nothing', async () => {
  const display = stubPage();
  const [onStart, onFinish] = [vi.fn(), vi.fn()];
  render(<InYourDreams autoFocus room={CODE} onStart={onStart} onFinish={onFinish} />, {
    wrapper: StrictMode,
  });
  const page = await screen.findByRole('region', { name: 'The Wobbly Biscuit Castle' });
  expect([...page.querySelectorAll('button')].map((each) => each.textContent)).toEqual(['Play']);
  expect(page.textContent).toContain('0:10.0');
  expect(screen.getByAltText('Gentle play')).toBeDefined();

  await userEvent.keyboard(' ');
  const seconds = await win(display);
  await untilScreen('results');
  expect(onStart).toHaveBeenCalledTimes(1);
  expect(onFinish.mock.calls).toEqual([[{ seconds, stars: 0, gentle: false, players: 1 }]]);
  expect(localStorage).toHaveLength(0);
});

it('takes a whole link, follows the prop, and goes back to the story without it', async () => {
  stubPage();
  const { rerender } = render(<InYourDreams room={`https://example.org/dreams/room#${CODE}`} />);
  await screen.findByRole('region', { name: 'The Wobbly Biscuit Castle' });
  rerender(<InYourDreams room={codeOf({ ...PLAN, name: ['tiny', 'sock', 'ship'] })} />);
  await screen.findByRole('region', { name: 'The Tiny Sock Ship' });
  rerender(<InYourDreams room={null} />);
  expect(await button('New dream')).toBeDefined();
});

it.each([
  [CODE.slice(0, -20), 'was cut off'],
  [`${CODE.slice(0, 30)}${CODE[30] === 'a' ? 'b' : 'a'}${CODE.slice(31)}`, 'was changed'],
  ['a'.repeat(20_000), 'is bigger than'],
  [7, 'The room prop must be a string, or null, not 7.'],
])('says what is wrong with bad room %#', async (room, words) => {
  stubPage();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  render(<InYourDreams room={room} />);
  expect((await screen.findByRole('alert')).textContent).toContain(words);
});

it.each([
  [undefined, []],
  ['https://example.org/rooms', [[expect.stringMatching(/^https:\/\/example\.org\/rooms#\w/)]]],
])('on a host’s page, a room’s link leads to %s, and the address stays', async (roomPage, copied) => {
  const display = stubPage();
  const address = location.href;
  const writeText = vi.spyOn(navigator.clipboard, 'writeText');
  render(<InYourDreams autoFocus roomPage={roomPage} />);
  for (const name of ['Make', 'Back to the shelf', 'Open a file']) fireEvent.click(await button(name));
  const text = `section: One\n${PLAN.pages[0].rows.join('\n')}`;
  fireEvent.change(screen.getByLabelText('Room file'), { target: { files: [new File([text], 'room.txt')] } });
  for (const name of [/^The /, 'Play']) fireEvent.click(await button(name));
  await win(display);
  await waitFor(() => expect(document.querySelector('[data-deaf]')).toBeNull(), { timeout: 3000 });
  for (const name of ['Done', 'Share']) fireEvent.click(await button(name));

  await button('Save file');
  await act(async () => screen.queryByRole('button', { name: 'Copy link' })?.click());
  expect(writeText.mock.calls).toEqual(copied);
  expect(location.href).toBe(address);
  writeText.mockRestore();
});
