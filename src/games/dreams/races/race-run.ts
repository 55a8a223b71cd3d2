import type { Save } from '../../../runtime/saves/storage.ts';
import type { Shell } from '../../../shell/mount/store.ts';
import { SOUNDS } from '../audio/effects.ts';
import { createTrial } from '../rules/trial.ts';
import type { DreamRun } from '../run.ts';
import { loadTrial } from '../trial-run.ts';
import type { DreamsWords } from '../words/index.ts';
import { finishRace, rivalFor, type Outcome, type Race } from './race.ts';
import type { Bests } from './save.ts';

interface RaceOptions {
  race: Race;
  shell: Shell;
  words: () => DreamsWords;
  save: Pick<Save<Bests>, 'read' | 'update'>;
  onFinish: (outcome: Outcome) => void;
}

/** Joins a trial of a room to the player's bests. It changes no dream. */
export function loadRace({ race, shell, words, save, onFinish }: RaceOptions): Promise<DreamRun> {
  return loadTrial({
    state: createTrial(race.room, race.seats),
    shell,
    words,
    rival: rivalFor(race, save),
    onFinish(result) {
      const outcome = finishRace(race, result, save);
      shell.speaker.play(outcome.medals > (outcome.before?.medals ?? 0) ? SOUNDS.keyFound : SOUNDS.starFound);
      onFinish(outcome);
    },
  });
}
