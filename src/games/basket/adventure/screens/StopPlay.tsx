import { useStore } from 'zustand';
import { GameCanvas } from '../../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Hearts } from '../../../../shell/ui/Tally.tsx';
import { useJar } from '../../prizes/use-jar.ts';
import { roundFor } from '../../rules/modes.ts';
import { ROUNDS } from '../../rules/rounds.ts';
import { LIVES } from '../../rules/tuning.ts';
import { Controls } from '../../screens/Controls.tsx';
import { useBasketWords } from '../../words/index.ts';
import { GOAL_PICTURES } from '../art/index.ts';
import { looksOf } from '../lands/index.ts';
import type { StopRun } from '../run.ts';
import { treatName } from '../words.ts';
import { Meter } from './Meter.tsx';

const HINT_SECONDS = 3;

export function StopPlay({ run }: { run: StopRun }) {
  const t = useBasketWords();
  useJar(run.hud);
  return (
    <ScreenLayer label={t(`stops.${run.station.id}`)} className="dda-play">
      <GameCanvas scene={run} />
      <Hud run={run} />
    </ScreenLayer>
  );
}

function Hud({ run }: { run: StopRun }) {
  const t = useBasketWords();
  const { lives, seconds, secondsLeft, shares, isSteered } = useStore(run.hud);
  const { script, level, seats } = run.plan;
  const left = secondsLeft / Math.ceil(script.seconds / level.pace);

  return (
    <div className="dda-hud dda-stop-hud" data-seat={shares.length === 1 ? 1 : undefined}>
      <Meter run={run} isHud />
      {ROUNDS[roundFor(seats)].hasLives && (
        <p className="dda-plate dda-lives" data-hud="lives" data-value={lives}>
          <Hearts name={t('hud.lives')} count={lives} of={LIVES} />
        </p>
      )}
      <p className="dda-dial" data-hud="time" data-value={secondsLeft}>
        <svg viewBox="-20 -20 40 40" aria-hidden>
          <circle r="18" />
          <circle r="7" pathLength={1} strokeDasharray={`${left} 1`} />
        </svg>
        <span className="dda-unseen">{t('stop.secondsLeft', { seconds: secondsLeft })}</span>
      </p>
      <Order run={run} />
      {seconds < HINT_SECONDS && !isSteered && <Controls />}
    </div>
  );
}

/** The order that is on, with a tick on each treat that has been caught for it. */
function Order({ run }: { run: StopRun }) {
  const t = useBasketWords();
  const { spell, lacking } = useStore(run.hud);
  const { goal } = run.plan.script;
  const order = goal.kind === 'orders' && spell !== null ? goal.orders[spell] : undefined;
  if (!order) return null;
  const looks = looksOf(run.station.land);
  const countOf = (look: string, list: readonly string[]) => list.filter((each) => each === look).length;

  return (
    <ul key={spell} className="dda-order" data-filled={lacking.length === 0 || undefined}>
      {order.looks.map((look, index) => (
        <li key={index}>
          <img src={looks[look]?.picture} alt={treatName(t, looks, look)} />
          {countOf(look, order.looks.slice(index)) > countOf(look, lacking) && (
            <img src={GOAL_PICTURES.tick} alt={t('stop.caught')} />
          )}
        </li>
      ))}
    </ul>
  );
}
