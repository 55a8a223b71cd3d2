import { useCallback, useId, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { treeOf } from '../../../../../runtime/dom.ts';
import { isPointing, useShell } from '../../../../../shell/mount/store.ts';
import { useFail } from '../../../../../shell/mount/use-fail.ts';
import { GameCanvas } from '../../../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../../../shell/screens/ScreenLayer.tsx';
import { Button, RoundButton } from '../../../../../shell/ui/Button.tsx';
import { Icon } from '../../../../../shell/ui/Icon.tsx';
import type { Box } from '../../../../../sim/box.ts';
import { ClearArea } from '../../../screens/ClearArea.tsx';
import type { Layout } from '../../../view/camera/framing.ts';
import { useMakerWords } from '../../../words/maker.ts';
import { sizeOf } from '../../plan/layout.ts';
import { LAMP } from '../../plan/symbols.ts';
import fromStart from '../art/from-start.svg';
import { placeOfFirst, type Bench } from '../bench.ts';
import { middleOf } from '../camera.ts';
import { useBenchInput } from '../input/use-bench-input.ts';
import type { Tool } from '../piece.ts';
import { createBenchScene } from '../view/index.ts';
import { Edges } from './Edges.tsx';
import { Legend, Lesson, RemarkNote } from './Notes.tsx';
import { Tools, Tray } from './Tray.tsx';

interface MakingProps {
  bench: Bench;
  corner: ReactNode;
  /** It took the place of a try that ended by itself, so hands are still playing. */
  interrupts: boolean;
  onPlay: (from: 'here' | 'start') => void;
  onLeave: () => void;
}

function placeOver(element: HTMLElement, { left, top, right, bottom }: Box): void {
  const box = { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` };
  Object.assign(element.style, box);
}

export function Making({ bench, corner, interrupts, onPlay, onLeave }: MakingProps) {
  const t = useMakerWords();
  const { store } = useShell();
  const onError = useFail();
  const [room, setRoom] = useState<HTMLElement | null>(null);
  const legendId = useId();
  const { columns, rows } = sizeOf(useStore(bench.store, (state) => state.history.plan));
  useBenchInput(bench, room, () => onPlay('here'));

  const scene = useMemo(() => {
    if (!room) return null;
    const showsCursor = () => !isPointing(store.getState()) && treeOf(room).activeElement === room;
    return createBenchScene(bench, { showsCursor, onFrame: (box) => placeOver(room, box), onError });
  }, [bench, room, store, onError]);
  const fit = useCallback(
    (layout: Layout) => bench.camera.fit(layout, middleOf(placeOfFirst(bench.plan(), LAMP))),
    [bench],
  );
  const focusRoom = () => room?.focus({ preventScroll: true });

  function choose(tool: Tool) {
    bench.choose(tool);
    focusRoom();
  }

  return (
    <ScreenLayer label={t('maker.title')} className="dda-maker" interrupts={interrupts && 'asked'}>
      <ClearArea onLayout={fit} />
      {scene && <GameCanvas scene={scene} />}
      <div
        ref={setRoom}
        className="dda-maker-room"
        role="application"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It takes the arrow keys, for its cursor.
        tabIndex={0}
        aria-label={t('maker.workshop.room', { columns, rows })}
        aria-describedby={legendId}
      />
      <Legend id={legendId} />
      <Tray bench={bench} onChoose={choose} />
      <Tools bench={bench} onChoose={choose} />
      <Edges bench={bench} onLost={focusRoom} />
      <div className="dda-maker-go">
        <Button
          className="dda-round dda-maker-switch"
          aria-label={t('maker.play')}
          title={t('maker.play')}
          onClick={() => onPlay('here')}
        >
          <Icon name="play" />
        </Button>
        <Button
          className="dda-round"
          aria-label={t('maker.workshop.playFromStart')}
          title={t('maker.workshop.playFromStart')}
          onClick={() => onPlay('start')}
        >
          <img src={fromStart} alt="" />
        </Button>
      </div>
      <div className="dda-maker-top">
        <RoundButton icon="cards" label={t('maker.workshop.toShelf')} onClick={onLeave} />
        <div>{corner}</div>
      </div>
      <Lesson bench={bench} />
      <RemarkNote bench={bench} />
    </ScreenLayer>
  );
}
