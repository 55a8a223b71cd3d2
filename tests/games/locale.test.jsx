// @vitest-environment happy-dom
import { act, render, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import { BasketAdventures, FlowerFarm, InYourDreams } from '../../src/index.ts';
import { stubPage } from '../support/page.js';

beforeEach(() => void stubPage());

const roots = () => [...document.querySelectorAll('[data-game]')];
const languages = () => roots().map(({ lang }) => lang);

test('games on one page each have a language, and the page does not wait for them', async () => {
  await act(async () => {
    render(
      <StrictMode>
        <h1>Host</h1>
        <FlowerFarm />
        <FlowerFarm locale="de-AT" />
        <InYourDreams locale="pt-BR" />
        <BasketAdventures locale="ja" />
      </StrictMode>,
    );
  });
  expect(screen.getByRole('heading', { name: 'Host' })).toBeDefined();
  await waitFor(() => expect(languages()).toEqual(['en', 'de', 'pt', 'en']));
  expect(screen.getByRole('heading', { name: 'Flower Farm' })).toBeDefined();
  expect(screen.getByRole('heading', { name: 'Der Blumenhof' })).toBeDefined();
  expect(document.documentElement.lang).toBe('');
});

test('a change of locale keeps the game where it is', async () => {
  const { rerender } = render(<FlowerFarm />);
  const [root] = roots();
  await act(async () => rerender(<FlowerFarm locale="fr" />));
  await waitFor(() => expect(root.lang).toBe('fr'));
  expect(roots()).toEqual([root]);
});

test.each(['German', 7])('%j is no locale, and the error says what is', (locale) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  render(<FlowerFarm locale={locale} />);
  expect(roots()[0].textContent).toContain(
    'The locale prop must be a language tag such as en, es, fr, de, pt, id',
  );
});
