import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Hearts } from '../../../shell/ui/Tally.tsx';
import { LAND_ART } from '../art/index.ts';
import { finestOf, medalsWon } from '../rules/medals.ts';
import { IMMUNITY_WARNING_SECONDS, LIVES } from '../rules/tuning.ts';
import type { BasketRun } from '../run.ts';
import type { Best } from '../save.ts';
import { useBasketWords } from '../words/index.ts';
import { MedalPicture } from './Best.tsx';
import { Controls } from './Controls.tsx';
import { Shares } from './Pair.tsx';

const HINT_SECONDS = 3;
const CHEERS = [
  { from: 5, word: 'yum' },
  { from: 10, word: 'tasty' },
  { from: 20, word: 'delicious' },
  { from: 30, word: 'scrumptious' },
  { from: 50, word: 'feast' },
] as const;

export interface HudProps {
  run: BasketRun;
  toBeat: Best;
  /** Somebody else's score, to go under hers. */
  rival?: ReactElement | undefined;
}

/** A changed `key` starts an element's animation again, which is how each counter pops. */
export function Hud({ run, toBeat, rival }: HudProps) {
  const t = useBasketWords();
  const { score, seconds, treats, shares, lives, immunity, streak, isOver } = useStore(run.hud);
  const medal = finestOf(medalsWon(score, run.ladder));
  const cheer = CHEERS.findLast(({ from }) => streak >= from);
  const isNewBest = score > toBeat.score;

  return (
    <div className="dda-hud" data-seat={shares.length === 1 ? 1 : undefined}>
      <div className="dda-plate dda-score" data-hud="score" data-value={score}>
        {medal && <MedalPicture key={medal} t={t} medal={medal} />}
        <b key={treats}>{t.number(score)}</b>
        {rival}
        {toBeat.score > 0 && (
          <small key={String(isNewBest)} data-beaten={isNewBest || undefined}>
            {isNewBest ? t('hud.newBest') : t('hud.best', { score: toBeat.score })}
          </small>
        )}
      </div>

      <p className="dda-plate dda-lives" data-hud="lives" data-value={lives}>
        <Hearts name={t('hud.lives')} count={lives} of={LIVES} />
      </p>

      <div
        className="dda-plate dda-immunity"
        data-hud="immunity"
        data-value={immunity}
        data-ending={immunity <= IMMUNITY_WARNING_SECONDS || undefined}
      >
        <img src={LAND_ART[run.land].things.power.pictures[0]} alt={t('hud.immunity')} />
        <b key={immunity}>{t.number(immunity)}</b>
      </div>

      <Shares shares={shares} isHud />
      {cheer && !isOver && (
        <p key={cheer.from} className="dda-streak dda-outlined">
          <b>{t(`hud.cheers.${cheer.word}`)}</b> <span>{t('hud.streak', { count: streak })}</span>
        </p>
      )}
      {seconds < HINT_SECONDS && <Controls />}
    </div>
  );
}
