import snail from '../art/snail.svg';
import { Button } from '../ui/Button.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { useShellWords } from '../words/index.ts';
import type { Player } from './players.ts';
import type { Partner } from './seating.ts';

interface PartnerChoiceProps {
  /** Those who could take the second seat. */
  players: readonly Player[];
  partner: Partner;
  onChange: (partner: Partner) => void;
}

/** Who has the second seat, and whether she plays gently. With no face chosen she is a guest. */
export function PartnerChoice({ players, partner, onChange }: PartnerChoiceProps) {
  const t = useShellWords();
  return (
    <div className="dda-partner">
      {players.map(({ storageKey, isGentle, picture, name }) => (
        <Button
          key={storageKey}
          className="dda-round"
          aria-label={name}
          aria-pressed={storageKey === partner.storageKey}
          onClick={() =>
            onChange(
              storageKey === partner.storageKey ? { ...partner, storageKey: null } : { storageKey, isGentle },
            )
          }
        >
          <img src={picture} alt="" />
        </Button>
      ))}
      <Toggle isOn={partner.isGentle} onChange={(isGentle) => onChange({ ...partner, isGentle })}>
        <img src={snail} alt={t('join.gentle')} />
      </Toggle>
    </div>
  );
}
