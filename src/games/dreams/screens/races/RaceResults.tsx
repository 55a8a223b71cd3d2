import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import { clockTime } from '../../../../shell/ui/clock-time.ts';
import { Confetti } from '../../../../shell/ui/Confetti.tsx';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { Title } from '../../../../shell/ui/Title.tsx';
import { TICKS_PER_SECOND } from '../../../../sim/game.ts';
import ghost from '../../art/characters/ghost-face.svg';
import pj from '../../art/characters/pj-face.svg';
import runner from '../../art/characters/pj-portrait.svg';
import { EFFECTS } from '../../art/index.ts';
import flag from '../../art/races/flag.svg';
import { MEDAL_PICTURES } from '../../art/races/index.ts';
import door from '../../art/things/hint-door.svg';
import { MEDALS } from '../../races/medals.ts';
import type { Outcome } from '../../races/race.ts';
import { useDreamsWords } from '../../words/index.ts';
import { trialTime } from '../trial-time.ts';
import css from './race-results.css?inline';

interface RaceResultsProps {
  outcome: Outcome;
  onAgain: () => void;
  onLeave: () => void;
}

export function RaceResults({ outcome, onAgain, onLeave }: RaceResultsProps) {
  const t = useDreamsWords();
  const { ticks, medals, targets, before, help } = outcome;
  const had = before?.medals ?? 0;
  const won = help ? had : Math.max(had, medals);
  const isBest = !help && ticks < (before?.ticks ?? Infinity);
  const [medal, next] = [help ? undefined : MEDALS[medals - 1], MEDALS[won]];
  const cheer = medal ? t(`race.medals.${medal.name}.cheer`) : t('race.finished');
  const aim = next ? t(`race.medals.${next.name}.aim`) : t('race.allWon');
  const title = isBest && before && won === had ? t('race.newBest') : cheer;
  const words = help ? t(`race.notKept.${help}`) : aim;

  return (
    <ScreenLayer label={t('race.over')} className="dda-centred dda-veil" interrupts>
      <Styles name="dreams-race-results">{css}</Styles>
      <div className="dda-panel dda-race-results">
        <img className="dda-race-runner" src={runner} alt="" />
        <img className="dda-race-flag" src={flag} alt="" />
        <Title>{title}</Title>
        <ReadAloud words={`${title} ${words}`} />
        <p className="dda-race-times">
          <span className="dda-plate" data-hud="time" data-value={ticks}>
            <img src={pj} alt={t('race.yourTime')} />
            <b translate="no">{trialTime(t, ticks)}</b>
          </span>
          {before && (
            <span className="dda-plate">
              <img src={ghost} alt={t('race.bestBefore')} />
              <b translate="no">{trialTime(t, before.ticks)}</b>
            </span>
          )}
        </p>
        <ol>
          {targets.map((target, index) => (
            <Medal key={index} index={index} target={target} won={won} isNew={index >= had && index < won} />
          ))}
        </ol>
        <p>{words}</p>
        <div className="dda-race-choices">
          <Button onClick={onLeave}>
            <img src={door} alt="" />
            <span>{t('common.back')}</span>
          </Button>
          <Button icon="restart" isMain onClick={onAgain}>
            {t('race.again')}
          </Button>
        </div>
      </div>
      {isBest && <Confetti pictures={[EFFECTS.spark, EFFECTS.feather]} />}
    </ScreenLayer>
  );
}

function Medal({
  index,
  target,
  won,
  isNew,
}: {
  index: number;
  target: number;
  won: number;
  isNew: boolean;
}) {
  const t = useDreamsWords();
  return (
    <li
      data-won={index < won || undefined}
      data-new={isNew || undefined}
      data-next={index === won || undefined}
    >
      <img src={MEDAL_PICTURES[index]} alt={t(`race.medals.${(MEDALS[index] ?? MEDALS[0]).name}.name`)} />
      <span>
        {index < won ? (
          <Icon name="tick" label={t('race.won')} />
        ) : (
          <Icon name="clock" label={t('race.toWin')} />
        )}
        <b translate="no">{clockTime(target / TICKS_PER_SECOND)}</b>
      </span>
    </li>
  );
}
