/** A table of downloads, as a table of what they bring. */
export async function loadAll(downloads) {
  const entries = Object.entries(downloads).map(async ([name, { load }]) => [name, await load()]);
  return Object.fromEntries(await Promise.all(entries));
}
