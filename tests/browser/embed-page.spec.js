import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { readCatalogue } from '../../src/build/catalogues.ts';

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

test('the controls drive the games and their code, and events arrive @slow', async ({ page }) => {
  await page.goto('/embed');
  await expect(page).toHaveTitle('Put a game on your page · Daydream Arcade');
  const basket = page.locator('[data-game="basket"]');
  await page.getByLabel('theme').selectOption('witch');
  await page.getByLabel('Seed', { exact: true }).fill('42');
  await page.getByLabel('Height').selectOption('360');
  expect(await basket.boundingBox()).toMatchObject({ height: 360 });

  await basket.getByRole('button', { name: /to start/ }).click();
  await expect(page.getByRole('log', { name: /Events from The Basket/ })).toHaveText('1 onStart()');
  await page.getByLabel('Your notes').pressSequentially('a pad');
  await expect(page.getByLabel('Your notes')).toHaveValue('a pad');
  await expect(basket).toHaveAttribute('data-screen', 'paused');

  await page.getByLabel('Muted').check();
  await page.getByRole('button', { name: 'Copy' }).first().click();
  await expect(page.getByText('Copied!')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /<BasketAdventures\s+defaultTheme="witch"\s+storageKey="embed-demo"\s+seed=\{42}\s+muted\s+style=\{\{ height: 360 }}/,
  );
});

test('switching Saving ends the runs and keeps the logs @slow', async ({ page }) => {
  await page.goto('/embed');
  await page.getByRole('button', { name: 'New garden' }).click();
  const log = page.getByRole('log', { name: /Events from Flower Farm/ });
  await expect(log).toHaveText('1 onStart()');
  await page.getByLabel('Saving').uncheck();
  await expect(page.locator('[data-game="farm"]')).toHaveAttribute('data-screen', 'menu');
  await expect(log).toHaveText('1 onStart()');
});

test('its saves are its own, and the lobby fills the window again afterwards @slow', async ({ page }) => {
  await page.goto('/embed');
  await page.getByRole('button', { name: 'New garden' }).click();
  const owners = () =>
    page.evaluate(() => [...new Set(Object.keys(localStorage).map((key) => key.split(':')[0]))]);
  await expect.poll(owners).toEqual(['embed-demo']);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);

  await page.getByRole('link', { name: 'Daydream Arcade' }).click();
  await expect(page).toHaveTitle('Daydream Arcade');
  expect(await page.locator('#root').boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
});

test('the code for a tag or a frame follows the controls too @slow', async ({ page, baseURL }) => {
  await page.goto('/embed');
  await page.getByLabel('theme').selectOption('witch');
  await page.getByLabel('Seed', { exact: true }).fill('42');
  await page.getByLabel('Saving').uncheck();
  await page.getByLabel('Muted').check();
  const code = page.locator('pre').first();
  await page.getByRole('button', { name: 'HTML' }).first().click();
  await expect(code).toContainText(`src="${baseURL}/element.js"`);
  await expect(code).toContainText(
    '<basket-adventures default-theme="witch" storage-key="" seed="42" muted >',
  );
  await page.getByLabel('Gentle', { exact: true }).check();
  await expect(code).toContainText('seed="42" gentle muted');
  await page.getByRole('button', { name: 'Iframe' }).first().click();
  await expect(code).toContainText(`src="${baseURL}/basket/witch?embed&seed=42&gentle"`);
});

test('the language starts as the page’s, and reaches every game and kind of code @slow', async ({ page }) => {
  await page.goto('/embed?lang=de');
  await expect(page.locator('.dda[lang=de]')).toHaveCount(3);
  await page.getByRole('combobox', { name: 'Sprache' }).selectOption('fr');
  await expect(page.locator('.dda[lang=fr]')).toHaveCount(3);
  const code = page.locator('pre').first();
  await expect(code).toContainText('locale="fr"');
  await page.getByRole('button', { name: 'HTML' }).first().click();
  await expect(code).toContainText('<basket-adventures storage-key="embed-demo" locale="fr"');
  await page.getByRole('button', { name: 'Iframe' }).first().click();
  await expect(code).toContainText(`&lang=fr" title="${readCatalogue('basket', 'fr').card.title}"`);
});

test('an ?embed address does not download the arcade for offline play', async ({ page }) => {
  await page.addInitScript(() => {
    window.workers = [];
    navigator.serviceWorker.register = (address) => new Promise(() => window.workers.push(address));
  });
  for (const [address, workers] of [
    ['/farm', ['/sw.js']],
    ['/farm?embed', []],
  ]) {
    await page.goto(address);
    await page.locator('[data-game]').waitFor();
    expect(await page.evaluate(() => window.workers)).toEqual(workers);
  }
});

test('the site neither loads the elements nor keeps them offline', async ({ request }) => {
  expect(await (await request.get('/element.js')).text()).toContain('flower-farm');
  for (const file of ['/sw.js', '/farm.html']) {
    expect(await (await request.get(file)).text()).not.toMatch(/\/element[./]/);
  }
});

for (const width of [320, 1280]) {
  test(`fits ${width} px, with large targets and no axe violations @slow`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.goto('/embed');
    await page.locator('[data-game="dreams"]').waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const small = await page.locator('a, button, input, select, textarea').evaluateAll((controls) =>
      controls.flatMap((control) => {
        const box = (control.type === 'checkbox' ? control.labels[0] : control).getBoundingClientRect();
        return Math.min(box.width, box.height) < 43.9 ? [control.outerHTML.slice(0, 120)] : [];
      }),
    );
    expect(small).toEqual([]);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`)).toEqual([]);
  });
}
