import { use, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { meaningOf } from '../../runtime/input/keyboard.ts';
import { DEFAULT_STORAGE_KEY } from '../../runtime/saves/storage.ts';
import { useShell, useShellState, type Press } from '../mount/store.ts';
import { ScreenLayer } from '../screens/ScreenLayer.tsx';
import { Button, RoundButton } from '../ui/Button.tsx';
import { ReadAloud } from '../ui/ReadAloud.tsx';
import { MENU_SOUNDS } from '../ui/sounds.ts';
import { Styles } from '../ui/Styles.tsx';
import { Title } from '../ui/Title.tsx';
import { useShellWords } from '../words/index.ts';
import { claim, claimByKey, claimByPad, UNCLAIMED, type Claims } from './claims.ts';
import { PartnerChoice } from './PartnerChoice.tsx';
import { PlayersContext } from './players.ts';
import { SeatCard } from './SeatCard.tsx';
import { ALONE, HALVES, seatingFor, seatsOf } from './seating.ts';
import { SeatMark } from './SeatMark.tsx';
import { useHasThumbRoom } from './use-thumb-room.ts';
import css from './join.css?inline';

interface JoinScreenProps {
  pictures: readonly ReactNode[];
  /** It opens to say that two sets of thumbs do not fit. */
  opensCramped: boolean;
}

/** Each presses a key, a pad's button or a side of the screen. Nothing changes until both have, and say so. */
export function JoinScreen({ pictures, opensCramped }: JoinScreenProps) {
  const t = useShellWords();
  const { store, actions, speaker, game, settings, isGentle, props } = useShell();
  const seating = useShellState((state) => state.seating);
  const isByTouch = useShellState((state) => state.device === 'touch');
  const hasThumbRoom = useHasThumbRoom();
  const others = use(PlayersContext).filter(
    ({ storageKey }) => storageKey !== (props.storageKey ?? DEFAULT_STORAGE_KEY),
  );
  // Where only one other child uses the device, it is surely her.
  const [likely] = others.length === 1 ? others : [];
  const [partner, setPartner] = useState(seating.partner ?? likely ?? { isGentle, storageKey: null });
  const [claims, setClaims] = useState<Claims>(
    opensCramped ? claim(UNCLAIMED, 0, { hasTouch: true }) : UNCLAIMED,
  );

  const seats = seatsOf(seatingFor(2, isGentle), game, settings.data.controls, isGentle);
  const joined = claims.filter((devices) => devices !== null);
  const isReady = joined.length === seats.length;
  const isCramped = isByTouch && !hasThumbRoom && joined.some(({ hasTouch }) => hasTouch);

  /** Returns whether somebody joined. */
  function take(press: Press): boolean {
    const half = 'button' in press ? -1 : seats.findIndex(({ bindings }) => meaningOf(press, bindings.keys));
    const next = 'button' in press ? claimByPad(claims, press.pad) : claimByKey(claims, half);
    if (next === claims) return false;
    setClaims(next);
    speaker.play(MENU_SOUNDS.press);
    return true;
  }

  useLayoutEffect(() => {
    store.setState({ takePress: take });
    return () => store.setState({ takePress: null });
  });

  // The next press of a key or a pad then starts, wherever a finger had left the focus.
  const readyRef = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isReady) readyRef.current?.focus({ preventScroll: true });
  }, [isReady]);

  function pressCard(seat: number): void {
    const { device } = store.getState();
    if (device === 'gamepad' || isCramped) return;
    setClaims((current) => claim(current, seat, device === 'touch' ? { hasTouch: true } : HALVES));
  }

  function finish(): void {
    if (isReady)
      actions.finishJoining({
        devices: joined,
        partner: { isGentle: partner.isGentle, storageKey: partner.storageKey },
      });
  }

  const waiting = isCramped ? 'join.tooSmall' : 'join.invite';

  return (
    <ScreenLayer label={t('seats.two')} className="dda-centred dda-veil">
      <Styles name="join">{css}</Styles>
      <div className="dda-panel dda-join">
        <Title>{t('join.title')}</Title>
        <ReadAloud words={t(isReady ? 'join.readyAloud' : waiting)} />
        {seats.map(({ controls }, seat) => (
          <SeatCard
            key={seat}
            seat={seat}
            picture={pictures[seat]}
            controls={controls}
            devices={claims[seat] ?? null}
            isCramped={isCramped}
            onPress={() => pressCard(seat)}
          />
        ))}
        <PartnerChoice players={others} partner={partner} onChange={setPartner} />
        <footer>
          <Button onClick={() => actions.finishJoining(ALONE)}>
            <SeatMark seat={0} />
            <span>{t('join.alone')}</span>
          </Button>
          <RoundButton icon="restart" label={t('join.again')} onClick={() => setClaims(UNCLAIMED)} />
          <Button ref={readyRef} icon="tick" isMain aria-disabled={!isReady} onClick={finish}>
            {t('join.ready')}
          </Button>
        </footer>
        <output className="dda-unseen">
          {isReady ? t('join.bothReady') : t('join.joined', { count: joined.length })}
        </output>
      </div>
    </ScreenLayer>
  );
}
