// @vitest-environment happy-dom
import { act, fireEvent, render, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { ALL_STARS } from '../../../src/games/dreams/rooms/list.ts';
import { newProgress } from '../../../src/games/dreams/rules/room/progress.ts';
import { DREAM_SAVE, RECORDS } from '../../../src/games/dreams/save.ts';
import { InYourDreams } from '../../../src/index.ts';
import { parseSave } from '../../../src/runtime/saves/format.ts';
import { stubPage } from '../../support/page.js';
import { runSave } from '../../support/saves.js';

vi.mock('../../../src/games/dreams/rooms/gaps.txt?raw', () => ({
  default: ['section: Stars', '................', '.C.************.', '################'].join('\n'),
}));

const read = (format) => parseSave(format, localStorage.getItem(`daydream-arcade:${format.name}`));

it('twelve stars in one room are saved and read back, and the record is one that can be imported', async () => {
  const display = stubPage();
  localStorage.setItem('daydream-arcade:dreams', runSave({ ...newProgress(), room: 'gaps' }, 2));
  render(<InYourDreams autoFocus />);
  await userEvent.keyboard(' ');
  await waitFor(() => expect(document.querySelector('[data-game]').dataset.screen).toBe('playing'));
  fireEvent.keyDown(document.activeElement, { key: 'ArrowRight', code: 'ArrowRight' });
  await act(async () => display.frames(200));

  expect(read(DREAM_SAVE)).toMatchObject({ problem: null, data: { state: { stars: { length: 12 } } } });
  expect(read(RECORDS)).toMatchObject({ problem: null, data: { mostStars: ALL_STARS } });
});
