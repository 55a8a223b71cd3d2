import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ScreenLayer } from '../../../../../shell/screens/ScreenLayer.tsx';
import { RoundButton } from '../../../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../../../shell/ui/ReadAloud.tsx';
import { HINT_PICTURES } from '../../../art/things/index.ts';
import { SIGN_HINTS, type SignHint } from '../../../rules/room/room.ts';
import { aloud } from '../../../screens/hints.ts';
import { useDreamsWords } from '../../../words/index.ts';
import { useMakerWords } from '../../../words/maker.ts';
import { hintAt } from '../../edits/cells.ts';
import { chooseWord } from '../../edits/things.ts';
import type { Cell } from '../../plan/plan.ts';
import type { Bench, Drawer as Contents } from '../bench.ts';
import { GROUPS } from '../palette.ts';
import { WORKSHOP_SOUNDS } from '../sounds.ts';
import { Looks } from './Looks.tsx';
import { PictureButton } from './PictureButton.tsx';
import { PiecePicture } from './PiecePicture.tsx';

/** Whatever there is more of than fits in the tray. */
export function Drawer({ bench, contents }: { bench: Bench; contents: Contents }) {
  const t = useMakerWords();
  const close = () => bench.open(null);
  let page: ReactNode = <Looks bench={bench} />;
  if (contents.of === 'pieces') page = <Pieces bench={bench} />;
  if (contents.of === 'words') page = <SignWords bench={bench} sign={contents.sign} />;

  return (
    <ScreenLayer
      label={t(`maker.drawers.${contents.of}`)}
      className="dda-drawer"
      interrupts={contents.of === 'words' && 'asked'}
    >
      <div className="dda-drawer-outside" role="presentation" onClick={close} />
      <div className="dda-panel" data-of={contents.of}>
        {page}
        <RoundButton icon="tick" label={t('maker.done')} data-shortcut="back" onClick={close} />
      </div>
    </ScreenLayer>
  );
}

function Pieces({ bench }: { bench: Bench }) {
  const t = useMakerWords();
  const { tool, history } = useStore(bench.store);
  const current = typeof tool === 'string' ? GROUPS[0].pieces[0] : tool;
  return (
    <div className="dda-groups">
      {GROUPS.map(({ name, pieces }) => (
        <fieldset key={name} aria-label={t(`maker.groups.${name}`)}>
          {pieces.map((piece) => (
            <PictureButton
              key={piece.symbol}
              className="dda-round dda-piece"
              label={t(`maker.pieces.${piece.name}`)}
              aria-pressed={piece === tool}
              data-main={piece === current || undefined}
              onClick={() => bench.choose(piece, { isFromBox: true })}
            >
              <PiecePicture piece={piece} look={history.plan.look} />
            </PictureButton>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

function SignWords({ bench, sign }: { bench: Bench; sign: Cell }) {
  const t = useMakerWords();
  const current = useStore(bench.store, ({ history }) => hintAt(history.plan, sign));
  const signs = useDreamsWords();

  function choose(hint: SignHint) {
    bench.edit((plan) => chooseWord(plan, sign, hint));
    bench.outputs.speaker.play(WORKSHOP_SOUNDS.sign);
  }

  return (
    <>
      <p>{current && aloud(signs, current)}</p>
      {current && <ReadAloud words={aloud(signs, current)} />}
      <fieldset aria-label={t('maker.drawers.allWords')}>
        {SIGN_HINTS.map((hint) => (
          <PictureButton
            key={hint}
            className="dda-round dda-piece"
            label={aloud(signs, hint)}
            picture={HINT_PICTURES[hint]}
            aria-pressed={hint === current}
            data-main={hint === current || undefined}
            data-repeats
            onClick={() => choose(hint)}
          />
        ))}
      </fieldset>
    </>
  );
}
