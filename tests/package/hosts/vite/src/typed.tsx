import { InYourDreams, type BasketTheme } from 'daydream-arcade';
import { BasketAdventures } from 'daydream-arcade/basket';
import type { FarmResult } from 'daydream-arcade/element';
import { FlowerFarm, type FlowerFarmProps } from 'daydream-arcade/farm';

export const props: FlowerFarmProps = { seed: 1, storageKey: null, style: { height: 400 } };

export const right = [
  <BasketAdventures
    key="basket"
    theme="witch"
    onThemeChange={(theme) => theme satisfies 'unicorn' | 'animal' | 'funky' | 'witch' | null}
    onFinish={(result) => result satisfies { theme: BasketTheme; score: number; seconds: number }}
  />,
  <FlowerFarm
    key="farm"
    onFinish={(result) => result satisfies { wave: number; won: boolean; earned: number; stars: number }}
  />,
  <InYourDreams key="dreams" onFinish={(result) => result satisfies { seconds: number; stars: number }} />,
];

export const element = (
  <flower-farm
    seed={1}
    ref={(farm) => farm?.addEventListener('finish', ({ detail }) => detail satisfies FarmResult)}
  />
);

export const wrong = [
  // @ts-expect-error There is no such land.
  <BasketAdventures key="theme" theme="moon" />,
  // @ts-expect-error A seed is a number.
  <FlowerFarm key="seed" seed="1" />,
  // @ts-expect-error Only the farm has waves.
  <BasketAdventures key="basket" onFinish={(result) => result.wave} />,
  // @ts-expect-error Only the basket has a score.
  <FlowerFarm key="farm" onFinish={(result) => result.score} />,
  // @ts-expect-error Only the basket has a score.
  <InYourDreams key="dreams" onFinish={(result) => result.score} />,
];
