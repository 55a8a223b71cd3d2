import { useState } from 'react';
import snail from '../../shell/art/snail.svg';
import { ScreenLayer } from '../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import { Title } from '../../shell/ui/Title.tsx';
import { Toggle } from '../../shell/ui/Toggle.tsx';
import { useSiteWords } from '../words/index.ts';
import { canRemove } from './membership.ts';
import { LONGEST_NAME, type Player } from './profile.ts';
import { Ride } from './Ride.tsx';
import { changePlayer } from './roster.ts';

interface EditScreenProps {
  player: Player;
  onFace: () => void;
  onRemove: () => void;
  onClose: () => void;
}

/** A player's face, name and way of playing. Each change is saved as it is made. */
export function EditScreen({ player, onFace, onRemove, onClose }: EditScreenProps) {
  const t = useSiteWords();
  // What is saved is trimmed, which would swallow the space between two words.
  const [typed, setTyped] = useState(player.name);

  function rename(name: string): void {
    setTyped(Array.from(name.normalize()).slice(0, LONGEST_NAME).join(''));
    changePlayer(player, { name });
  }

  /** The menus would take Space, P and the arrows, and they hear a key before React does. */
  function keepKeys(input: HTMLInputElement) {
    const listening = new AbortController();
    input.addEventListener(
      'keydown',
      (event) => {
        if (event.key === 'ArrowUp' || event.key === 'ArrowDown') return;
        event.stopPropagation();
        if (event.key !== 'Enter' || event.isComposing) return;
        event.preventDefault();
        onClose();
      },
      listening,
    );
    return () => listening.abort();
  }

  return (
    <ScreenLayer label={t('me.title')} className="dda-centred dda-veil">
      <div className="dda-panel dda-me">
        <Title>{t('me.title')}</Title>
        <Button
          className="dda-card"
          aria-label={t('me.otherAnimal')}
          title={t('me.otherAnimal')}
          onClick={onFace}
        >
          <Ride face={player.face} ride={player.isGentle ? 'snail' : 'rocket'} />
          <Icon name="restart" />
        </Button>
        <label>
          <span>{t('me.name')}</span>
          <input
            ref={keepKeys}
            value={typed}
            placeholder={t(`animals.${player.face}`)}
            dir="auto"
            autoComplete="off"
            spellCheck={false}
            enterKeyHint="done"
            onChange={({ target }) => rename(target.value)}
          />
        </label>
        <Toggle isOn={player.isGentle} onChange={(isGentle) => changePlayer(player, { isGentle })}>
          <img src={snail} alt="" />
          <span>{t('players.gentle')}</span>
        </Toggle>
        <footer>
          {canRemove(player) && (
            <Button className="dda-quiet" onClick={onRemove}>
              {t('me.remove')}
            </Button>
          )}
          <Button icon="tick" isMain onClick={onClose}>
            {t('common.done')}
          </Button>
        </footer>
      </div>
    </ScreenLayer>
  );
}
