import { useStore } from 'zustand';
import { useShellState } from '../../../../../shell/mount/store.ts';
import { Button } from '../../../../../shell/ui/Button.tsx';
import { Icon } from '../../../../../shell/ui/Icon.tsx';
import { useMakerWords } from '../../../words/maker.ts';
import closer from '../art/closer.svg';
import further from '../art/further.svg';
import paints from '../art/paints.svg';
import toyBox from '../art/toy-box.svg';
import type { Bench } from '../bench.ts';
import type { Tool } from '../piece.ts';
import { TOOL_PICTURES } from '../view/art.ts';
import { PictureButton } from './PictureButton.tsx';
import { PiecePicture } from './PiecePicture.tsx';

/** Pixels across, for the whole tray. */
const LEAST_WIDTH = 600;

interface TrayProps {
  bench: Bench;
  onChoose: (tool: Tool) => void;
}

/** The pieces that are to hand, and the toy box with all the rest. */
export function Tray({ bench, onChoose }: TrayProps) {
  const t = useMakerWords();
  const tool = useStore(bench.store, (state) => state.tool);
  const trays = useStore(bench.store, (state) => state.trays);
  const look = useStore(bench.store, (state) => state.history.plan.look);

  const isNarrow = useShellState(({ size }) => size.width < Math.max(size.height, LEAST_WIDTH));

  return (
    <div className="dda-maker-tray">
      {trays[isNarrow ? 'narrow' : 'wide'].map((piece) => (
        <PictureButton
          key={piece.symbol}
          className="dda-round dda-piece"
          label={t(`maker.pieces.${piece.name}`)}
          aria-pressed={piece === tool}
          data-repeats
          onClick={() => onChoose(piece)}
        >
          <PiecePicture piece={piece} look={look} />
        </PictureButton>
      ))}
      <Button
        className="dda-round dda-toy-box"
        aria-label={t('maker.tools.toyBox')}
        title={t('maker.tools.toyBox')}
        onClick={() => bench.open({ of: 'pieces' })}
      >
        <img src={toyBox} alt="" />
      </Button>
    </div>
  );
}

export function Tools({ bench, onChoose }: TrayProps) {
  const t = useMakerWords();
  const tool = useStore(bench.store, (state) => state.tool);
  const canUndo = useStore(bench.store, (state) => state.history.done !== null);
  const canRedo = useStore(bench.store, (state) => state.history.undone !== null);
  const isFar = useStore(bench.camera.store, (state) => state.isFar);
  const zoomLabel = t(isFar ? 'maker.tools.closer' : 'maker.tools.further');

  return (
    <div className="dda-maker-tools">
      <PictureButton
        label={t('maker.tools.rubber')}
        picture={TOOL_PICTURES.rubber}
        aria-pressed={tool === 'rubber'}
        data-repeats
        onClick={() => onChoose('rubber')}
      />
      <PictureButton
        label={t('maker.tools.hand')}
        picture={TOOL_PICTURES.hand}
        aria-pressed={tool === 'hand'}
        data-repeats
        onClick={() => onChoose('hand')}
      />
      <PictureButton label={t('maker.tools.undo')} aria-disabled={!canUndo} data-repeats onClick={bench.undo}>
        <Icon name="undo" />
      </PictureButton>
      <PictureButton
        label={t('maker.tools.redo')}
        className="dda-round dda-redo"
        aria-disabled={!canRedo}
        data-repeats
        onClick={bench.redo}
      >
        <Icon name="undo" />
      </PictureButton>
      <Button className="dda-round" aria-label={zoomLabel} title={zoomLabel} onClick={bench.camera.toggleFar}>
        <img src={isFar ? closer : further} alt="" />
      </Button>
      <Button
        className="dda-round"
        aria-label={t('maker.drawers.looks')}
        title={t('maker.drawers.looks')}
        onClick={() => bench.open({ of: 'looks' })}
      >
        <img src={paints} alt="" />
      </Button>
    </div>
  );
}
