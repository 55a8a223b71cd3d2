import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useShell } from '../../../shell/mount/store.ts';
import { SeatContext, useSeat, useSeatDevice } from '../../../shell/seats/use-seat.ts';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { nameOf } from '../../../shell/ui/key-names.ts';
import { MENU_SOUNDS } from '../../../shell/ui/sounds.ts';
import { useShellWords, type ShellWords } from '../../../shell/words/index.ts';
import { useCurrentWords } from '../../../shell/words/use-words.ts';
import { FULL_CIRCLE } from '../../../sim/math.ts';
import ghost from '../art/characters/ghost-face.svg';
import pj from '../art/characters/pj-face.svg';
import type { Guide } from '../ghosts/guide.ts';
import { ACTIONS } from '../rules/trial.ts';
import type { Caps, Legend } from '../view/ghosts/presses.ts';
import { DREAMS_WORDS, useDreamsWords } from '../words/index.ts';
import { SideButton } from './SideButton.tsx';

/** Clockwise, a quarter of a turn apart. */
const ARROWS = ['right', 'down', 'left', 'up'];

/** The offer to have a ghost play this section, and the way back from it. */
export function ShowMe({ guide }: { guide: Guide }) {
  const t = useDreamsWords();
  const { seats, announce, speaker } = useShell();
  const words = useCurrentWords(DREAMS_WORDS);
  const status = useStore(guide.status);
  useEffect(() => {
    if (status === 'hidden') return;
    announce(words()(`showMe.${status}`));
    speaker.play(MENU_SOUNDS.count);
  }, [status, announce, speaker, words]);

  return (
    <>
      {seats.map((_, seat) => (
        <SeatContext key={seat} value={seat}>
          <GhostButtons guide={guide} seat={seat} />
        </SeatContext>
      ))}
      {status === 'offered' && (
        <SideButton hotkey="enter" label={t('showMe.offer')} onPress={guide.show}>
          <img src={ghost} alt="" />
          <Icon name="play" />
        </SideButton>
      )}
      {status === 'showing' && (
        <>
          <div className="dda-show-frame" />
          <SideButton label={t('showMe.stop')} onPress={guide.stop}>
            <img src={pj} alt="" />
            <Icon name="skip" />
          </SideButton>
        </>
      )}
    </>
  );
}

function legendOf(t: ShellWords, device: 'keys' | 'pad', name: string): Legend {
  const quarters = ARROWS.indexOf(name.replace(/^arrow/, ''));
  return quarters < 0 ? { name: nameOf(t, device, name) } : { turn: (quarters * FULL_CIRCLE) / 4 };
}

/** Tells the ghost which buttons a seat has in its hands. */
function GhostButtons({ guide, seat }: { guide: Guide; seat: number }) {
  const t = useShellWords();
  const { controls } = useSeat();
  const used = useSeatDevice();
  useEffect(() => {
    const device = used === 'gamepad' ? 'pad' : 'keys';
    const legends = ACTIONS.flatMap((action) => {
      const name = controls[action]?.[device][0];
      return name === undefined ? [] : [[action, legendOf(t, device, name)] as const];
    });
    const caps: Caps = used === 'touch' ? { device: used } : { device, legends: Object.fromEntries(legends) };
    guide.setCaps(seat, caps);
  }, [guide, seat, controls, used, t]);
  return null;
}
