import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

const ART = 'src/games/basket/art/funky';

/** Makes the gaps room ten times as long, with nine more of every section and of all in them but the key and the friend. */
const longRoom = {
  name: 'long-room',
  enforce: 'pre',
  // No real room may be so long, so this build's parser allows ten times as much of everything.
  transform: (code, id) =>
    id.endsWith('/mistakes.ts') ? `${code}\nfor (const name in LIMITS) LIMITS[name] *= 10;` : undefined,
  load(id) {
    if (!id.endsWith('/gaps.txt?raw')) return undefined;
    const text = readFileSync(id.replace('?raw', ''), 'utf8');
    const sections = text.slice(text.search(/^section:/m));
    const copies = Array.from({ length: 9 }, (_, copy) =>
      sections
        .replaceAll(/^(section|id|stars):.*/gm, `$&-${copy}`)
        .replaceAll(/^[^:;\n]+$/gm, (row) => row.replace(/[Kz]/, '.')),
    );
    return `export default ${JSON.stringify([text, ...copies].join('\n'))}`;
  },
};

/** Builds the site, the same with a long room, and the baseline, in a folder that goes when the run ends. */
export default async function buildAll() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  process.env.BENCH_FOLDER = folder;
  for (const [name, plugins] of Object.entries({ site: [], long: [longRoom] }))
    await build({ logLevel: 'error', plugins, build: { outDir: join(folder, name) } });
  cpSync('tests/bench/baseline', join(folder, 'baseline'), { recursive: true });
  cpSync(`${ART}/backdrop-wide.svg`, join(folder, 'baseline/backdrop.svg'));
  cpSync(`${ART}/sundae.svg`, join(folder, 'baseline/sprite.svg'));
  return () => rmSync(folder, { recursive: true });
}
