// @vitest-environment happy-dom
import { act, renderHook } from '@testing-library/react';
import { createElement } from 'react';
import { expect, it, vi } from 'vitest';
import { download } from '../../src/runtime/download.ts';
import { AllSavesContext } from '../../src/shell/saves/SavePicture.tsx';
import { useDialogs } from '../../src/shell/screens/use-dialogs.ts';

it('the dialogs are fetched ahead without a render, and are there at once when needed', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const fetchSaves = vi.fn(async () => []);
  const saves = download(fetchSaves);
  const wrapper = ({ children }) => createElement(AllSavesContext, { value: saves }, children);
  const render = vi.fn(useDialogs);
  const { result, rerender } = renderHook(render, { wrapper, initialProps: false });
  await act(() => vi.dynamicImportSettled());
  expect(fetchSaves).toHaveBeenCalledOnce();
  expect(render).toHaveBeenCalledOnce();

  rerender(true);
  expect(result.current).toHaveProperty('SettingsScreen');
});
