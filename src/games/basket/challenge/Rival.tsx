import { useStore } from 'zustand';
import { SlowNote } from '../../../shell/saves/SlowNote.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { times } from '../../../sim/lists.ts';
import { LAND_ART } from '../art/index.ts';
import type { BasketRun } from '../run.ts';
import { useBasketWords } from '../words/index.ts';
import glad from './art/ghost-glad.svg';
import calm from './art/ghost.svg';
import type { Feat } from './link.ts';
import { MEASURES } from './rules.ts';
import css from './challenge.css?inline';

/** One ghost for each basket of a run. */
export function Ghosts({ count, isGlad = false }: { count: number; isGlad?: boolean }) {
  return (
    <span className="dda-ghosts">
      <Styles name="basket-challenge">{css}</Styles>
      {times(count, (seat) => (
        <img key={seat} src={isGlad ? glad : calm} alt="" />
      ))}
    </span>
  );
}

/** What counts of a run: its score beside a treat, or its seconds beside a clock. */
export function Figure({ feat }: { feat: Feat }) {
  const t = useBasketWords();
  const { figure } = MEASURES[feat.round];
  return (
    <span className="dda-plate dda-feat">
      {figure === 'score' ? (
        <img src={LAND_ART[feat.land].things.treat.pictures[0]} alt={t('challenge.score')} />
      ) : (
        <Icon name="clock" label={t('challenge.seconds')} />
      )}
      <b>{t.number(feat[figure])}</b>
      <SlowNote speed={feat.speed} />
    </span>
  );
}

/** Under the player's score, in place of her best. */
export function RivalScore({ run, score }: { run: BasketRun; score: number }) {
  const t = useBasketWords();
  const isBeaten = useStore(run.hud, (hud) => hud.score > score);
  return (
    <small key={String(isBeaten)} className="dda-rival" data-beaten={isBeaten || undefined}>
      <Ghosts count={1} isGlad={isBeaten} />
      <span className="dda-unseen">{`${t('challenge.friendScored')} `}</span>
      <span>{t.number(score)}</span>
      {isBeaten && <Icon name="tick" label={t('challenge.beaten')} />}
    </small>
  );
}

export function featOf({ land, seed, shape, round, seats, hud, speedMark }: BasketRun): Feat {
  const { score, seconds } = hud.getState();
  return { land, seed, shape, round, seats, score, seconds, speed: speedMark.slowest };
}
