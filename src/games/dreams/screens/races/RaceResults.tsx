import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import { clockTime } from '../../../../shell/ui/clock-time.ts';
import { Confetti } from '../../../../shell/ui/Confetti.tsx';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { Title } from '../../../../shell/ui/Title.tsx';
import { useShellWords } from '../../../../shell/words/index.ts';
import { TICKS_PER_SECOND } from '../../../../sim/game.ts';
import ghost from '../../art/characters/ghost-face.svg';
import pj from '../../art/characters/pj-face.svg';
import { EFFECTS } from '../../art/index.ts';
import { MEDAL_PICTURES } from '../../art/races/index.ts';
import door from '../../art/things/hint-door.svg';
import type { Outcome } from '../../races/race.ts';
import { trialTime } from '../trial-time.ts';

const NAMES = ['Bronze', 'Silver', 'Gold'];
const CHEERS = ['You made it!', 'Bronze!', 'Silver!', 'Gold!'];
/** By the medals won. */
const AIMS = [
  'Next, try for bronze!',
  'Next, try for silver!',
  'Next, try for gold!',
  'Every medal! Can you beat your ghost?',
];
const NOT_KEPT = {
  assists: 'Helpers were on, so this race was just for fun.',
  speed: 'The game was slowed, so this race was just for fun.',
  seats: 'The players changed, so this race was just for fun.',
};

interface RaceResultsProps {
  outcome: Outcome;
  onAgain: () => void;
  onLeave: () => void;
}

export function RaceResults({ outcome, onAgain, onLeave }: RaceResultsProps) {
  const t = useShellWords();
  const { ticks, medals, targets, before, help } = outcome;
  const had = before?.medals ?? 0;
  const won = help ? had : Math.max(had, medals);
  const isBest = !help && ticks < (before?.ticks ?? Infinity);
  const title = (isBest && before && won === had ? 'Your best yet!' : CHEERS[help ? 0 : medals]) ?? '';
  const words = (help ? NOT_KEPT[help] : AIMS[won]) ?? '';

  return (
    <ScreenLayer label="The race is over" className="dda-centred dda-veil" interrupts>
      <div className="dda-panel dda-race-results">
        <Title>{title}</Title>
        <ReadAloud words={`${title} ${words}`} />
        <p className="dda-race-times">
          <span className="dda-plate" data-hud="time" data-value={ticks}>
            <img src={pj} alt="Your time:" />
            <b translate="no">{trialTime(t, ticks)}</b>
          </span>
          {before && (
            <span className="dda-plate">
              <img src={ghost} alt="Your best before:" />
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
            Back
          </Button>
          <Button icon="restart" isMain onClick={onAgain}>
            Race again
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
  return (
    <li
      data-won={index < won || undefined}
      data-new={isNew || undefined}
      data-next={index === won || undefined}
    >
      <img src={MEDAL_PICTURES[index]} alt={NAMES[index]} />
      <span>
        {index < won ? <Icon name="tick" label="Won" /> : <Icon name="clock" label="To win" />}
        <b translate="no">{clockTime(target / TICKS_PER_SECOND)}</b>
      </span>
    </li>
  );
}
