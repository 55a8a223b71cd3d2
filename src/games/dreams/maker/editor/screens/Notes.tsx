import { useStore } from 'zustand';
import hand from '../../../../../shell/art/hand.svg';
import { isPointing, useShellState } from '../../../../../shell/mount/store.ts';
import { Icon } from '../../../../../shell/ui/Icon.tsx';
import { KeyCap } from '../../../../../shell/ui/Prompt.tsx';
import { ReadAloud } from '../../../../../shell/ui/ReadAloud.tsx';
import { useTimeout } from '../../../../../shell/ui/use-timeout.ts';
import { useMakerWords } from '../../../words/maker.ts';
import crayon from '../art/crayon.svg';
import toyBox from '../art/toy-box.svg';
import type { Bench } from '../bench.ts';
import { TOOL_PICTURES } from '../view/art.ts';
import { MimeStage } from './MimeStage.tsx';

/** Time for a mime to be played twice. A press on the room ends it sooner. */
const REMARK_MS = 6000;

/** What the workshop has to say, for a moment. */
export function RemarkNote({ bench }: { bench: Bench }) {
  const t = useMakerWords();
  const remark = useStore(bench.store, (state) => state.remark);

  useTimeout(remark, REMARK_MS, () => bench.store.setState({ remark: null }));

  return (
    remark && (
      <p key={remark.message} className="dda-maker-remark">
        {remark.mime ? <MimeStage mime={remark.mime} /> : <img src={remark.picture} alt="" />}
        <span>{t(remark.message)}</span>
        <ReadAloud words={t(remark.message)} />
      </p>
    )
  );
}

/** Shows a stroke being made, to one who has yet to touch the room. */
export function Lesson({ bench }: { bench: Bench }) {
  const isUntouched = useStore(bench.store, (state) => state.isUntouched && !state.remark);
  const canPoint = useShellState(isPointing);
  return (
    isUntouched &&
    canPoint && (
      <div className="dda-maker-lesson">
        <img src={hand} alt="" />
      </div>
    )
  );
}

const LEGEND = [
  { keys: ' ', pad: 'confirm', message: 'maker.tools.paint', picture: <img src={crayon} alt="" /> },
  {
    keys: 'x',
    pad: 'west',
    message: 'maker.tools.rubOut',
    picture: <img src={TOOL_PICTURES.rubber} alt="" />,
  },
  { keys: 'z', pad: 'leftTrigger', message: 'maker.tools.undo', picture: <Icon name="undo" /> },
  { keys: 'esc', pad: 'back', message: 'maker.tools.buttons', picture: <img src={toyBox} alt="" /> },
  { keys: 't', pad: 'north', message: 'maker.play', picture: <Icon name="play" /> },
] as const;

/** What the keys or the gamepad's buttons do in the room. */
export function Legend({ id }: { id: string }) {
  const t = useMakerWords();
  const used = useShellState((state) => state.device);
  const device = used === 'gamepad' ? 'pad' : 'keys';
  return (
    <p id={id} className="dda-maker-legend dda-plate">
      {LEGEND.map(({ message, picture, ...names }) => (
        <span key={message}>
          <KeyCap device={device} name={names[device]} />
          {picture}
          <span className="dda-unseen">{t(message)}</span>
        </span>
      ))}
    </p>
  );
}
