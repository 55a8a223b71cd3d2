import fredoka from './fredoka.woff2';

let face: FontFace | undefined;

/** Adds the bundled font, under a name that no host will have. In CSS it would swell server-rendered HTML. */
export function addFont(): void {
  face ??= new FontFace('Daydream Fredoka', `url("${fredoka}")`, { weight: '500 700', display: 'swap' });
  document.fonts.add(face);
}
