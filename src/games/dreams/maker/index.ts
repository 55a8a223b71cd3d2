// The Dream Maker, and rooms that were made in it. It is downloaded when it is first opened.
export { Maker } from './Maker.tsx';
