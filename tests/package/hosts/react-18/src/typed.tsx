import type { FarmResult, FlowerFarmElement } from 'daydream-arcade/element';
import { createRef } from 'react';

const basket = document.createElement('basket-adventures');
basket.addEventListener('finish', ({ detail }) => detail.score satisfies number);
basket.addEventListener('themechange', ({ detail }) => detail satisfies string | null);
basket.addEventListener('keydown', ({ key }) => key satisfies string);
basket.theme = null;

const farm = document.createElement('flower-farm');
farm.addEventListener('finish', ({ detail }) => detail satisfies FarmResult);
// @ts-expect-error Only the basket has a score.
farm.addEventListener('finish', ({ detail }) => detail.score);

export const tags = [
  <flower-farm
    key="right"
    ref={createRef<FlowerFarmElement>()}
    class="game"
    auto-focus
    storage-key="class-3"
  />,
  // @ts-expect-error There is no such land.
  <basket-adventures key="land" default-theme="moon" />,
  // @ts-expect-error Only the basket has lands.
  <flower-farm key="theme" theme="witch" />,
];
