// @vitest-environment happy-dom
import { render } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { FlowerFarm } from '../../src/index.ts';

vi.mock('react', async (original) => ({ ...(await original()), version: '18.3.1' }));

it('under a React that says that it is 18, a game names the cause and the way round it', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(render(<FlowerFarm />).getByRole('alert').textContent).toMatch(
    /React 19.2.*not 18.3.1.*daydream-arcade\/element/,
  );
});
