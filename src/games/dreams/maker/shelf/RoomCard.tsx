import lostCloud from '../../../../shell/art/lost-cloud.svg';
import { Button } from '../../../../shell/ui/Button.tsx';
import { useDreamsWords } from '../../words/index.ts';
import { useMakerWords } from '../../words/maker.ts';
import { nameOf } from '../names/name-of.ts';
import { NamePictures } from '../names/NamePictures.tsx';
import type { Exhibit } from './racks.ts';
import { RoomBadges } from './RoomBadges.tsx';
import { RoomPicture } from './RoomPicture.tsx';

export function RoomCard({
  exhibit,
  isMain,
  onOpen,
}: {
  exhibit: Exhibit;
  isMain: boolean;
  onOpen: () => void;
}) {
  const t = useMakerWords();
  const dreamsWords = useDreamsWords();
  const made = exhibit.open();
  return (
    <Button className="dda-card" isMain={isMain} onClick={onOpen}>
      <span className="dda-card-picture">
        {made ? <RoomPicture plan={made.plan} width={480} /> : <img src={lostCloud} alt="" />}
        {made && <RoomBadges made={made} maker={exhibit.maker} />}
        {made && !exhibit.title && <NamePictures name={made.plan.name} />}
      </span>
      <strong>
        <span>
          {exhibit.title?.(dreamsWords) ?? (made ? nameOf(t, made.plan.name) : t('maker.shelf.unreadable'))}
        </span>
      </strong>
    </Button>
  );
}
