/**
 * Dreams' layout on real screens, in CSS pixels: the picture's height, the box in it that nothing covers, and the
 * top of the thumb buttons beside that box. tests/browser/dreams-layout.spec.js holds the page to these numbers.
 */
export const SCREENS = [
  screen('a small upright phone', [320, 568], 411, [0, 62, 320, 411]),
  screen('an upright phone', [390, 664], 485, [0, 73, 390, 485]),
  screen('a tall phone', [390, 844], 616, [0, 83, 390, 616]),
  screen('an upright tablet', [768, 1024], 748, [0, 112, 768, 748]),
  screen('a small sideways phone', [568, 320], 320, [147, 51, 421, 275], 217),
  screen('a sideways phone', [750, 342], 342, [147, 51, 603, 297], 239),
  screen('a sideways tablet', [1024, 768], 768, [209, 56, 816, 695], 616),
  { ...screen('a laptop', [1280, 720], 720, [0, 66, 1280, 628]), hasTouch: false },
];

function screen(name, [width, height], pictureHeight, [left, top, right, bottom], thumbsTop = pictureHeight) {
  const layout = { width, height: pictureHeight, clear: { left, top, right, bottom } };
  return { name, viewport: { width, height }, hasTouch: true, layout, thumbsTop };
}
