'use client';

export * from './games/basket/index.tsx';
export type { GameProps } from './shell/props.ts';
