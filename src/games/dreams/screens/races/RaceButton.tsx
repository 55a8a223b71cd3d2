import { Button } from '../../../../shell/ui/Button.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import flag from '../../art/races/flag.svg';
import { MEDAL_PICTURES } from '../../art/races/index.ts';
import { MEDALS } from '../../races/medals.ts';
import type { RoomId } from '../../rules/room/room.ts';
import { useDreamsWords } from '../../words/index.ts';
import css from './race-button.css?inline';

interface RaceButtonProps {
  room: RoomId;
  races: { medalsOf: (room: RoomId) => number; start: (room: RoomId) => void };
}

/** Starts a room's race, and wears the best medal won there. */
export function RaceButton({ room, races }: RaceButtonProps) {
  const t = useDreamsWords();
  const medals = races.medalsOf(room);
  const medal = MEDALS[medals - 1];
  return (
    <Button className="dda-button dda-race-button" onClick={() => races.start(room)}>
      <Styles name="dreams-race-button">{css}</Styles>
      <img src={flag} alt="" />
      <span>{t('race.start')}</span>
      {medal && (
        <img
          className="dda-race-won"
          src={MEDAL_PICTURES[medals - 1]}
          alt={t(`race.medals.${medal.name}.won`)}
        />
      )}
    </Button>
  );
}
