// The least that a canvas game can do: one backdrop and 60 rotating 48 px sprites, from cached bitmaps.

const canvas = document.querySelector('canvas');
const context = canvas.getContext('2d');
const ratio = devicePixelRatio;

async function rasterise(address, width, height) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const bitmap = Object.assign(document.createElement('canvas'), { width, height });
  bitmap.getContext('2d').drawImage(image, 0, 0, width, height);
  return bitmap;
}

const [backdrop, sprite] = await Promise.all([
  rasterise('backdrop.svg', innerWidth * ratio, innerHeight * ratio),
  rasterise('sprite.svg', 48 * ratio, 48 * ratio),
]);

new ResizeObserver(() => {
  canvas.width = canvas.clientWidth * ratio;
  canvas.height = canvas.clientHeight * ratio;
}).observe(canvas);

requestAnimationFrame(function frame(now) {
  const { width, height } = canvas;
  context.drawImage(backdrop, 0, 0);
  for (let index = 0; index < 60; index++) {
    context.save();
    context.translate(((index * 0.618) % 1) * width, ((index * 0.755 + now / 4000) % 1) * height);
    context.rotate(now / 500 + index);
    context.drawImage(sprite, -24 * ratio, -24 * ratio);
    context.restore();
  }
  requestAnimationFrame(frame);
});
canvas.dataset.main = '';
