import { useMemo, useRef, useState } from 'react';
import { usePlaces } from '../../../../shell/mount/places.ts';
import { useShell } from '../../../../shell/mount/store.ts';
import plane from '../../../../shell/share/art/plane.svg';
import tooBig from '../../../../shell/share/art/too-big.svg';
import { ShareScreen as Sending } from '../../../../shell/share/ShareScreen.tsx';
import { Sheet } from '../../../../shell/share/Sheet.tsx';
import { Tile } from '../../../../shell/share/Tile.tsx';
import { Button } from '../../../../shell/ui/Button.tsx';
import type { InYourDreamsProps } from '../../props.ts';
import { useMakerWords } from '../../words/maker.ts';
import type { Made } from '../made.ts';
import { nameOf } from '../names/name-of.ts';
import file from '../shelf/art/file.svg';
import { RoomBadges } from '../shelf/RoomBadges.tsx';
import { RoomPicture } from '../shelf/RoomPicture.tsx';
import { FinishFirst } from './FinishFirst.tsx';
import { linksTo } from './links.ts';
import { saveRoomFile } from './room-file.ts';

interface ShareScreenProps {
  made: Made;
  /** Plays it from its start. */
  onPlay: () => void;
  onClose: () => void;
}

/** Gives a finished room's link and square, or shows what finishing takes. Any room can be saved as a file. */
export function ShareScreen({ made: { plan, finish }, onPlay, onClose }: ShareScreenProps) {
  const t = useMakerWords();
  const { props } = useShell();
  const { addressOf } = usePlaces();
  // A host's page has no /dreams/room, so a link needs it to name a page that opens rooms.
  const page = (props as InYourDreamsProps).roomPage ?? addressOf?.('room');
  const links = useMemo(() => (finish && page ? linksTo(page, plan, finish) : null), [page, plan, finish]);
  const [isSaved, setIsSaved] = useState(false);
  const playRef = useRef<HTMLButtonElement>(null);

  function saveFile(): void {
    saveRoomFile(plan, nameOf(t, plan.name));
    setIsSaved(true);
  }

  if (finish) {
    return (
      <Sending
        label={t('maker.sending.label')}
        title={nameOf(t, plan.name)}
        links={links}
        lack={
          page
            ? { picture: tooBig, words: t('maker.sending.tooBig') }
            : { picture: plane, words: t('maker.sending.noPage') }
        }
        otherWay={{
          picture: file,
          name: t('maker.sending.saveFile'),
          send: saveFile,
          sent: t('maker.sending.saved'),
        }}
        onClose={onClose}
      >
        <RoomPicture plan={plan} width={480} />
        <RoomBadges made={{ plan, finish }} />
      </Sending>
    );
  }

  const words = t(isSaved ? 'maker.sending.saved' : 'maker.sending.unfinished');
  return (
    <Sheet
      label={t('maker.sending.label')}
      title={t('maker.sending.winFirst')}
      className="dda-finish-first"
      words={words}
      onClose={onClose}
    >
      <FinishFirst onSwitch={() => playRef.current?.focus({ preventScroll: true })} />
      <output>{words}</output>
      <footer>
        <Button ref={playRef} icon="play" isMain onClick={onPlay}>
          {t('maker.play')}
        </Button>
        <Tile picture={file} onClick={saveFile}>
          {t('maker.sending.saveFile')}
        </Tile>
      </footer>
    </Sheet>
  );
}
