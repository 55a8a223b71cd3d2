import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { BasketAdventures } from '../../../src/index.ts';

it('renders on a server, where there is no window', () => {
  expect(renderToString(<BasketAdventures theme="funky" />)).toContain('data-screen="instructions"');
});
