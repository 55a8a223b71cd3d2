import fredoka from '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2';

let face: FontFace | undefined;

/** Adds the bundled font, under a name that no host will have. In CSS it would swell server-rendered HTML. */
export function addFont(): void {
  face ??= new FontFace('Daydream Fredoka', `url("${fredoka}")`, { weight: '300 700', display: 'swap' });
  document.fonts.add(face);
}
