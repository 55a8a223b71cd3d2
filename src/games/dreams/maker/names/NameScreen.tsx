import { useState } from 'react';
import { useShell, useShellState } from '../../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button, RoundButton } from '../../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { useMakerWords, type MakerWords } from '../../words/maker.ts';
import { MOODS, PLACES, STUFFS, type PlanName } from '../plan/names.ts';
import { SOUNDS } from '../shelf/sounds.ts';
import dice from './art/dice.svg';
import { nameOf } from './name-of.ts';
import { WORD_PICTURES } from './pictures.ts';
import { randomName } from './random-name.ts';

function rowsIn(t: MakerWords) {
  return [
    {
      label: t('maker.naming.moods'),
      words: MOODS.map((id) => [id, t(`maker.names.moods.${id}.word`)] as const),
    },
    {
      label: t('maker.naming.stuffs'),
      words: STUFFS.map((id) => [id, t(`maker.names.stuffs.${id}.word`)] as const),
    },
    {
      label: t('maker.naming.places'),
      words: PLACES.map((id) => [id, t(`maker.names.places.${id}.word`)] as const),
    },
  ];
}

interface NameScreenProps {
  name: PlanName;
  onChange: (name: PlanName) => void;
  onClose: () => void;
}

/** Three rows of pictures, one word from each. A box too small for them shows one row at a time. */
export function NameScreen({ name, onChange, onClose }: NameScreenProps) {
  const t = useMakerWords();
  const { speaker } = useShell();
  const isSnug = useShellState(({ size }) => size.width < 560 && size.height < 520);
  const [shownRow, setShownRow] = useState(0);
  const [rolls, setRolls] = useState(0);
  const rows = rowsIn(t);

  function choose(row: number, word: PlanName[number]): void {
    onChange(name.map((each, index) => (index === row ? word : each)) as readonly string[] as PlanName);
  }

  function roll(): void {
    speaker.play(SOUNDS.dice);
    setRolls(rolls + 1);
    onChange(randomName());
  }

  return (
    <ScreenLayer label={t('maker.naming.title')} className="dda-sheet dda-veil">
      <div className="dda-panel dda-naming">
        <header>
          <Button
            className="dda-round dda-dice"
            aria-label={t('maker.naming.any')}
            title={t('maker.naming.any')}
            onClick={roll}
          >
            <img key={rolls} src={dice} alt="" />
          </Button>
          <h1 aria-live="polite">{nameOf(t, name)}</h1>
          <ReadAloud words={nameOf(t, name)} />
          <RoundButton icon="tick" label={t('maker.done')} isMain data-shortcut="back" onClick={onClose} />
        </header>
        {isSnug && (
          <nav aria-label={t('maker.naming.rows')}>
            {name.map((word, row) => (
              <Button
                key={row}
                className="dda-round"
                data-row={row}
                aria-label={rows[row]?.label}
                aria-pressed={row === shownRow}
                onClick={() => setShownRow(row)}
              >
                <img src={WORD_PICTURES[word]} alt="" />
              </Button>
            ))}
          </nav>
        )}
        {rows.map(
          ({ label: about, words }, row) =>
            (!isSnug || row === shownRow) && (
              <fieldset key={row} data-row={row} aria-label={about}>
                {words.map(([word, label]) => (
                  <Button
                    key={word}
                    className="dda-round"
                    aria-label={label}
                    title={label}
                    aria-pressed={name[row] === word}
                    onClick={() => choose(row, word)}
                  >
                    <img src={WORD_PICTURES[word]} alt="" />
                  </Button>
                ))}
              </fieldset>
            ),
        )}
      </div>
    </ScreenLayer>
  );
}
