export * from './games/basket/index.tsx';
export * from './games/farm/index.tsx';
export * from './games/dreams/index.tsx';
export type { GameProps } from './shell/mount/props.ts';
