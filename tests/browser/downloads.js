/**
 * Stands between a page and every script that its HTML does not name. Each waits until `release`, and after `cut`
 * each fails, until `mend`. `first` has the addresses that the HTML names, with the English words.
 */
export async function holdDownloads(page, address) {
  // The preview server finds a page's own HTML by its file's name.
  const html = await (await page.request.get(address.replace(/\/?(\?.*)?$/, '/index.html'))).text();
  const named = html.matchAll(/(?:src|href|data-en)="(\/assets\/[^"]+)"/g);
  const first = [...named].flatMap(([, files]) => files.split(' '));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  let isCut = false;

  await page.route(
    ({ pathname }) => pathname.startsWith('/assets/') && !first.includes(pathname),
    async (route) => {
      await released;
      await (isCut ? route.abort() : route.continue());
    },
  );

  return {
    html,
    first,
    release,
    cut() {
      isCut = true;
      release();
    },
    mend: () => (isCut = false),
  };
}
