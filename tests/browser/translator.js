/**
 * A stand-in for Chrome's translator, which needs Google's servers. As that does, it swaps every text node, now or
 * later, for `<font><font>…</font></font>`. Its language is English with a ~ before each word and number.
 */
export function installTranslator(page) {
  return page.addInitScript(() => {
    if (document.contentType !== 'text/html') return;
    const SKIPPED = 'font, style, script, textarea, [translate="no"]';
    const originals = new Map();

    // What is written to a node that has been swapped out is never seen.
    const staleWatch = new MutationObserver((changes) => {
      for (const { oldValue, target } of changes) console.error(`Stale: “${oldValue}”, not “${target.data}”`);
    });

    function translate(node) {
      if (!node.isConnected) return;
      if (!(node instanceof Text)) Array.from(node.childNodes).forEach(translate);
      else if (!node.parentElement.closest(SKIPPED)) {
        const [outer, inner] = [document.createElement('font'), document.createElement('font')];
        inner.append(node.data.replaceAll(/\S+/g, '~$&'));
        outer.append(inner);
        node.replaceWith(outer);
        originals.set(outer, node);
        staleWatch.observe(node, { characterDataOldValue: true });
      }
    }

    const pageWatch = new MutationObserver((changes) =>
      changes.flatMap(({ addedNodes }) => [...addedNodes]).forEach(translate),
    );
    addEventListener('DOMContentLoaded', () => {
      translate(document.body);
      pageWatch.observe(document.body, { childList: true, subtree: true });
    });

    window.showOriginal = () => {
      pageWatch.disconnect();
      staleWatch.disconnect();
      for (const [font, original] of originals) font.replaceWith(original);
    };
  });
}
