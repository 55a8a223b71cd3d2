import { createStore } from 'zustand';

/** Whether anybody has earned anything here: a score, a flower, a key or a star. Starting a game is not enough. */
export const hasProgress = createStore(() => false);
