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
import type { Made } from '../made.ts';
import { nameOf } from '../plan/names.ts';
import file from '../shelf/art/file.svg';
import { RoomBadges } from '../shelf/RoomBadges.tsx';
import { RoomPicture } from '../shelf/RoomPicture.tsx';
import { FinishFirst } from './FinishFirst.tsx';
import { linksTo } from './links.ts';
import { saveRoomFile } from './room-file.ts';

const LABEL = 'Send your room';
const UNFINISHED = 'Play from the start to the door, with no helpers. Then you can send it!';
const TOO_BIG = { picture: tooBig, words: 'What a room! It is too big for a link, so send it as a file.' };
const NO_PAGE = { picture: plane, words: 'Send it as a file. It opens from any Dream Maker’s shelf.' };

interface ShareScreenProps {
  made: Made;
  /** Plays it from its start. */
  onPlay: () => void;
  onClose: () => void;
}

/** Gives a finished room's link and square, or shows what finishing takes. Any room can be saved as a file. */
export function ShareScreen({ made: { plan, finish }, onPlay, onClose }: ShareScreenProps) {
  const { props } = useShell();
  const { addressOf } = usePlaces();
  // A host's page has no /dreams/room, so a link needs it to name a page that opens rooms.
  const page = (props as InYourDreamsProps).roomPage ?? addressOf?.('room');
  const links = useMemo(() => (finish && page ? linksTo(page, plan, finish) : null), [page, plan, finish]);
  const [words, setWords] = useState(UNFINISHED);
  const playRef = useRef<HTMLButtonElement>(null);

  function saveFile(): string {
    saveRoomFile(plan);
    return 'Saved! Look in your downloads.';
  }

  if (finish) {
    return (
      <Sending
        label={LABEL}
        title={nameOf(plan.name)}
        links={links}
        lack={page ? TOO_BIG : NO_PAGE}
        otherWay={{ picture: file, name: 'Save file', send: saveFile }}
        onClose={onClose}
      >
        <RoomPicture plan={plan} width={480} />
        <RoomBadges made={{ plan, finish }} />
      </Sending>
    );
  }

  return (
    <Sheet label={LABEL} title="Win it first!" className="dda-finish-first" words={words} onClose={onClose}>
      <FinishFirst onSwitch={() => playRef.current?.focus({ preventScroll: true })} />
      <output>{words}</output>
      <footer>
        <Button ref={playRef} icon="play" isMain onClick={onPlay}>
          Play
        </Button>
        <Tile picture={file} onClick={() => setWords(saveFile())}>
          Save file
        </Tile>
      </footer>
    </Sheet>
  );
}
