import type { ReactElement } from 'react';
import type { SaveProblem } from '../../../runtime/saves/storage.ts';
import type { Land } from '../lands.ts';
import type { BasketRun, Course, RunOptions } from '../run.ts';
import type { Best } from '../save.ts';
import type { ResultsProps } from './ResultsPanel.tsx';

/** All in which the classic game, the daily run and a challenge differ. */
export interface Outing extends Pick<RunOptions, 'vary' | 'saveBest' | 'countPicnic' | 'onFinish'> {
  land: Land;
  /** What it leaves open is chosen for each run: the seed by chance, and the rest by the screen and the players. */
  fixed: Partial<Omit<Course, 'land'>>;
  /** What has been done here before, by those who are seated. Without it, nothing is kept. */
  record?: { best: Best; picnics: number };
  saveProblem?: SaveProblem | null;
  /** What makes it special, shown and said before the lesson. */
  occasion?: { picture: ReactElement; words: string };
  /** What tells its results from the classic game's. */
  stamp?: ResultsProps['stamp'];
  /** Somebody else's score, for the HUD. */
  renderRival?: (run: BasketRun) => ReactElement;
  /** In place of the round's own. */
  renderResults?: (props: ResultsProps) => ReactElement;
}
