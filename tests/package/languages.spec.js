import { expect } from '@playwright/test';
import { run } from './commands.js';
import { installed, test, VITE } from './host.js';

const TITLES = {
  es: 'La Granja Florida',
  fr: 'La Ferme aux Fleurs',
  de: 'Der Blumenhof',
  pt: 'Sítio das Flores',
};

/** Returns the way to ask which languages are in the scripts that the page has downloaded. */
function watchLanguages(page) {
  const scripts = [];
  page.on('response', (response) => response.url().includes('.js') && scripts.push(response));
  return async () => {
    const code = (await Promise.all(scripts.map((script) => script.text()))).join('\n');
    // Bundlers may escape an accent, so only what follows the last is looked for.
    return Object.keys(TITLES).filter((language) => code.includes(TITLES[language].replace(/.*[^ -~]/, '')));
  };
}

test('a server that cannot wait renders any language', async () => {
  const script = `
    import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    import { FlowerFarm } from 'daydream-arcade/farm';
    const html = renderToString(createElement(FlowerFarm, { locale: 'fr' }));
    console.log(html.match(/lang="\\w+"|${TITLES.fr}/g).join());`;
  const output = await run(
    installed().hosts[VITE].cwd,
    process.execPath,
    '--input-type=module',
    '-e',
    script,
  );
  expect(output).toContain(`lang="fr",${TITLES.fr}`);
});

for (const build of ['build', 'dev']) {
  test(`Next renders German beside English, hydrates it, and sends no third language (${build})`, async ({
    page,
    host,
  }) => {
    const downloaded = watchLanguages(page);
    const html = await (await host.visit(`next ${build}, tarball`, '/languages')).text();
    expect(html).toContain('lang="de" data-game="farm"');
    expect(html).toContain(TITLES.de);
    // React's script shows streamed HTML with the next frame.
    await expect
      .poll(async () => {
        await host.frames(1);
        return page.locator('[data-game]:visible').evaluateAll((roots) => roots.map(({ lang }) => lang));
      })
      .toEqual(['de', 'en']);
    // Only a game that has hydrated has a button for the whole screen.
    await expect(host.game.root.getByRole('button', { name: /Vollbild/ })).toBeVisible({ timeout: 60_000 });
    await host.game.start();
    await host.game.expectToPlay();
    expect(await downloaded()).toEqual(['de']);
  });
}

for (const width of [400, 800]) {
  test(`a game ${width} px wide holds its place until its language arrives`, async ({ page, host }) => {
    const downloaded = watchLanguages(page);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/*.js', async (route) => {
      const response = await route.fetch();
      if ((await response.text()).includes(TITLES.es)) await released;
      await route.fulfill({ response });
    });
    await host.open({ game: 'farm', locale: 'es', box: { width } });
    await expect(host.field).toBeVisible();
    const empty = await page.locator('[aria-busy]').boundingBox();
    release();
    await expect(host.game.root).toContainText(TITLES.es);
    expect(await host.game.root.boundingBox()).toEqual(empty);
    expect(await downloaded()).toEqual(['es']);
  });
}
