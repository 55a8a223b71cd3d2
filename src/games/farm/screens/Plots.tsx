import type { PointerEvent } from 'react';
import { useStore } from 'zustand';
import { closestTo } from '../../../runtime/dom.ts';
import { useShape } from '../../../shell/mount/store.ts';
import { ActionButton } from '../../../shell/play/ActionButton.tsx';
import { FieldLayer } from '../../../shell/play/FieldLayer.tsx';
import type { Box } from '../../../sim/box.ts';
import type { FieldShape } from '../../../sim/field.ts';
import { times } from '../../../sim/lists.ts';
import { PLOTS } from '../rules/tuning.ts';
import type { FarmRun } from '../run.ts';
import { GARDEN_FIELDS, placeOf } from '../view/layout.ts';
import { useFarmWords } from '../words/index.ts';
import { EachSeat } from './EachSeat.tsx';
import { PlotMark } from './PlotMark.tsx';
import { PlotSign } from './PlotSign.tsx';
import { bubbleReach, headReach, reachOf, styleOver, visitorReach } from './reach.ts';
import { useSharesScreen } from './seats.ts';

/** An unseen button over each plot. Two who share a screen also have a mark each on its bed. */
export function Plots({ run }: { run: FarmRun }) {
  const shape = useShape();
  const field = GARDEN_FIELDS[shape];

  /** The hive, the door and others show through the air above a plot, so they hear of the tap as well. */
  function tapScenery({ target, currentTarget, clientX, clientY }: PointerEvent<HTMLElement>) {
    if (closestTo(target, '[data-part], .dda-lesson, .dda-plot-mark')) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = width / field.width;
    run.tap({ x: (clientX - left) / scale, y: (clientY - top) / scale });
  }

  return (
    <FieldLayer field={field}>
      <div className="dda-plots" onPointerDown={tapScenery}>
        {times(PLOTS, (plot) => (
          <PlotButton key={plot} run={run} shape={shape} plot={plot} />
        ))}
      </div>
    </FieldLayer>
  );
}

/** A plot's flower, bubble, visitor and sign may be drawn over another plot, so each is a part of its own button. */
function PlotButton({ run, shape, plot }: { run: FarmRun; shape: FieldShape; plot: number }) {
  const t = useFarmWords();
  const kind = useStore(run.hud, (hud) => hud.planted[plot]);
  const stage = useStore(run.hud, (hud) => hud.stages[plot]);
  const isThirsty = useStore(run.hud, (hud) => hud.thirsty[plot] === true);
  const hasVisitor = useStore(run.hud, (hud) => hud.visitorPlot === plot);
  const sharesScreen = useSharesScreen();
  const plant = kind && stage && { kind, stage };
  const label = kind
    ? t(isThirsty ? 'garden.plots.thirsty' : 'garden.plots.planted', {
        plot: plot + 1,
        flower: t(`kinds.${kind}.name`),
      })
    : t('garden.plots.empty', { plot: plot + 1 });

  const { width, height } = GARDEN_FIELDS[shape];
  const { x, y } = placeOf(shape, plot).plot;
  const reach = reachOf(shape, plot);
  const style = styleOver(reach, { left: -x, top: -y, right: width - x, bottom: height - y });
  const part = (name: string, box: Box) => <span data-part={name} style={styleOver(box, reach)} />;

  return (
    <>
      <ActionButton action={`plot${plot}`} className="dda-plot" style={style} aria-label={label}>
        {plant?.stage === 'flower' && part('head', headReach(plant, isThirsty))}
        {plant && isThirsty && part('bubble', bubbleReach(plant))}
        {plant && hasVisitor && part('visitor', visitorReach(plant))}
        {!sharesScreen && (
          <EachSeat>
            <PlotSign run={run} plot={plot} />
          </EachSeat>
        )}
      </ActionButton>
      {sharesScreen && (
        <div className="dda-plot-marks" style={style}>
          <EachSeat>
            <PlotMark run={run} plot={plot} />
          </EachSeat>
        </div>
      )}
    </>
  );
}
