import { useState } from 'react';
import { useShell, useShellState } from '../../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { Button, RoundButton } from '../../../../shell/ui/Button.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { NAME_WORDS, nameOf, type PlanName } from '../plan/names.ts';
import { SOUNDS } from '../shelf/sounds.ts';
import dice from './art/dice.svg';
import { WORD_PICTURES } from './pictures.ts';
import { randomName } from './random-name.ts';

const ROW_LABELS = ['What it is like', 'What it is made of', 'What it is'];
const ROWS = NAME_WORDS.map((words) => Object.entries(words) as [PlanName[number], string][]);

interface NameScreenProps {
  name: PlanName;
  onChange: (name: PlanName) => void;
  onClose: () => void;
}

/** Three rows of pictures, one word from each. A box too small for them shows one row at a time. */
export function NameScreen({ name, onChange, onClose }: NameScreenProps) {
  const { speaker } = useShell();
  const isSnug = useShellState(({ size }) => size.width < 560 && size.height < 520);
  const [shownRow, setShownRow] = useState(0);
  const [rolls, setRolls] = useState(0);

  function choose(row: number, word: PlanName[number]): void {
    onChange(name.map((each, index) => (index === row ? word : each)) as readonly string[] as PlanName);
  }

  function roll(): void {
    speaker.play(SOUNDS.dice);
    setRolls(rolls + 1);
    onChange(randomName());
  }

  return (
    <ScreenLayer label="Name your room" className="dda-sheet dda-veil">
      <div className="dda-panel dda-naming">
        <header>
          <Button className="dda-round dda-dice" aria-label="Any name" title="Any name" onClick={roll}>
            <img key={rolls} src={dice} alt="" />
          </Button>
          <h1 aria-live="polite">{nameOf(name)}</h1>
          <ReadAloud words={nameOf(name)} />
          <RoundButton icon="tick" label="Done" isMain data-shortcut="back" onClick={onClose} />
        </header>
        {isSnug && (
          <nav aria-label="The three words">
            {name.map((word, row) => (
              <Button
                key={row}
                className="dda-round"
                data-row={row}
                aria-label={ROW_LABELS[row]}
                aria-pressed={row === shownRow}
                onClick={() => setShownRow(row)}
              >
                <img src={WORD_PICTURES[word]} alt="" />
              </Button>
            ))}
          </nav>
        )}
        {ROWS.map(
          (words, row) =>
            (!isSnug || row === shownRow) && (
              <fieldset key={row} data-row={row} aria-label={ROW_LABELS[row]}>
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
