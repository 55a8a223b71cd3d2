/** By page: the scripts that its present document has asked for, and that nothing has waited for yet. */
const asked = new WeakMap();

export function watchScripts(page) {
  const addresses = [];
  asked.set(page, addresses);
  page.on('request', (request) => {
    if (request.resourceType() === 'document' && request.frame() === page.mainFrame()) addresses.length = 0;
    if (request.resourceType() === 'script') addresses.push(request.url());
  });
}

/** Waits until every script that the page has asked for has run, and has asked for no more. */
export async function untilDownloaded(page) {
  const addresses = asked.get(page);
  while (addresses.length > 0) {
    await page.evaluate(async (list) => {
      await Promise.allSettled(list.map((address) => import(address)));
      await new Promise((resolve) => setTimeout(resolve));
    }, addresses.splice(0));
  }
}
