const OURS = /\/(src|tests\/(bots|support|golden))\/.*(?<!\.test)\.[jt]s$/;

const SETTLE = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value });
// V8 gives an object its fast layout once another inherits from it.
for (const name in Object.create(__vite_ssr_exports__));
`;

/**
 * Vitest reads an import through a getter at each use, which is a third of the time that a bot takes. This turns a
 * module's exports into plain values once it has run, and the rules are then as quick as in a build.
 */
export const plainExports = {
  name: 'daydream-arcade:plain-exports',
  enforce: 'post',
  transform: {
    filter: { id: { include: OURS, exclude: /node_modules/ }, code: { exclude: /export let / } },
    handler: (code) => ({ code: `${code}\n;${SETTLE}`, map: null }),
  },
};
