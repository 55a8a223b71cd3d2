import { useMemo, useRef, useState } from 'react';
import { usePlaces } from '../../../../shell/mount/places.ts';
import { useShell } from '../../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button, RoundButton } from '../../../../shell/ui/Button.tsx';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import type { InYourDreamsProps } from '../../props.ts';
import type { Made } from '../made.ts';
import { nameOf } from '../plan/names.ts';
import file from '../shelf/art/file.svg';
import { RoomBadges } from '../shelf/RoomBadges.tsx';
import { RoomPicture } from '../shelf/RoomPicture.tsx';
import { SOUNDS } from '../shelf/sounds.ts';
import { Tile } from '../shelf/Tile.tsx';
import chain from './art/link.svg';
import plane from './art/plane.svg';
import tooBig from './art/too-big.svg';
import { FinishFirst } from './FinishFirst.tsx';
import { linksTo } from './links.ts';
import { QrCode } from './QrCode.tsx';
import { saveRoomFile } from './room-file.ts';

const WORDS = {
  unfinished: 'Play from the start to the door, with no helpers. Then you can send it!',
  ready: 'Point a camera at the square, or send the link.',
  copied: 'Copied! Paste it in a message.',
  refused: 'This browser would not pass the link on. Use the square, or the file.',
  saved: 'Saved! Look in your downloads.',
  tooBig: 'What a room! It is too big for a link, so send it as a file.',
  noPage: 'Send it as a file. It opens from any Dream Maker’s shelf.',
};

interface ShareScreenProps {
  made: Made;
  /** Plays it from its start. */
  onPlay: () => void;
  onClose: () => void;
}

/** Gives a finished room's link and square, or shows what finishing takes. Any room can be saved as a file. */
export function ShareScreen({ made: { plan, finish }, onPlay, onClose }: ShareScreenProps) {
  const { speaker, props } = useShell();
  const { addressOf } = usePlaces();
  // A host's page has no /dreams/room, so a link needs it to name a page that opens rooms.
  const page = (props as InYourDreamsProps).roomPage ?? addressOf?.('room');
  const links = useMemo(() => (finish && page ? linksTo(page, plan, finish) : null), [page, plan, finish]);
  const [news, setNews] = useState<keyof typeof WORDS>();
  const playRef = useRef<HTMLButtonElement>(null);
  const [sends, setSends] = useState(0);
  const [isZoomed, setIsZoomed] = useState(false);
  const linkless = page ? 'tooBig' : 'noPage';
  const standing = finish ? linkless : 'unfinished';
  const words = WORDS[news ?? (links ? 'ready' : standing)];
  const canShare = 'share' in navigator;

  async function passOn(by: 'sheet' | 'clipboard', url: string): Promise<void> {
    try {
      if (by === 'sheet') await navigator.share({ title: nameOf(plan.name), url });
      else await navigator.clipboard.writeText(url);
      speaker.play(SOUNDS.sent);
      setSends(sends + 1);
      setNews(by === 'sheet' ? undefined : 'copied');
    } catch (error) {
      // Closing the share sheet is no failure.
      if ((error as Error).name !== 'AbortError') setNews('refused');
    }
  }

  function saveFile(): void {
    saveRoomFile(plan);
    setNews('saved');
  }

  if (links && isZoomed) {
    return (
      <ScreenLayer key="zoomed" label="The link, for a camera" className="dda-zoomed">
        <QrCode text={links.forCamera} />
        <RoundButton
          icon="shrink"
          label="Back"
          isMain
          data-shortcut="back"
          onClick={() => setIsZoomed(false)}
        />
      </ScreenLayer>
    );
  }

  return (
    <ScreenLayer label="Send your room" className="dda-maker-page dda-veil">
      <div className={`dda-panel ${finish ? 'dda-share' : 'dda-finish-first'}`}>
        <header>
          <RoundButton icon="left" label="Back" data-shortcut="back" onClick={onClose} />
          <h1>{finish ? nameOf(plan.name) : 'Win it first!'}</h1>
          <ReadAloud words={words} />
        </header>
        {!finish && <FinishFirst onSwitch={() => playRef.current?.focus({ preventScroll: true })} />}
        {links && (
          <Button className="dda-card" aria-label="Make the square bigger" onClick={() => setIsZoomed(true)}>
            <QrCode text={links.forCamera} />
            <Icon name="grow" />
          </Button>
        )}
        {finish && !links && <img src={page ? tooBig : plane} alt="" />}
        {links && (
          <span className="dda-postcard">
            <span className="dda-card-picture">
              <RoomPicture plan={plan} width={480} />
              <RoomBadges made={{ plan, finish }} />
            </span>
            <img key={sends} src={plane} alt="" data-sent={sends > 0 || undefined} />
          </span>
        )}
        <output>{words}</output>
        <footer>
          {!finish && (
            <Button ref={playRef} icon="play" isMain onClick={onPlay}>
              Play
            </Button>
          )}
          {links && canShare && (
            <Tile picture={plane} isMain onClick={() => void passOn('sheet', links.whole)}>
              Send
            </Tile>
          )}
          {links && (
            <Tile picture={chain} isMain={!canShare} onClick={() => void passOn('clipboard', links.whole)}>
              Copy link
            </Tile>
          )}
          <Tile picture={file} isMain={Boolean(finish) && !links} onClick={saveFile}>
            Save file
          </Tile>
        </footer>
      </div>
    </ScreenLayer>
  );
}
