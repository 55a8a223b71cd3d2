import { isLand, LAND_NAMES, LANDS } from '../../games/basket/lands.ts';
import type { Choices } from './choices.ts';

const HEIGHTS = [360, 480, 640];
const SWITCHES = [
  ['gentle', 'Gentle'],
  ['together', 'For two'],
  ['paused', 'Paused'],
  ['muted', 'Muted'],
  ['saves', 'Saving'],
] as const;

interface ControlsProps {
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

export function Controls({ choices, onChange }: ControlsProps) {
  return (
    <aside className="embed-controls" aria-label="Controls">
      <h2>Try the props</h2>
      <label>
        Seed
        <input
          inputMode="numeric"
          placeholder="Random"
          maxLength={9}
          value={choices.seed}
          onChange={({ target }) => onChange({ seed: target.value.replaceAll(/\D/g, '') })}
        />
      </label>
      <label>
        Height
        <select value={choices.height} onChange={({ target }) => onChange({ height: Number(target.value) })}>
          <option value={0}>Its own</option>
          {HEIGHTS.map((height) => (
            <option key={height} value={height}>
              {`${height} px`}
            </option>
          ))}
        </select>
      </label>
      <label className="embed-wide">
        Basket’s theme
        <select
          value={choices.theme ?? ''}
          onChange={({ target }) => onChange({ theme: isLand(target.value) ? target.value : null })}
        >
          <option value="">The menu</option>
          {LANDS.map((land) => (
            <option key={land} value={land}>
              {LAND_NAMES[land]}
            </option>
          ))}
        </select>
      </label>
      <label className="embed-wide">
        A room from the Dream Maker
        <input
          placeholder="Paste its link or code"
          autoComplete="off"
          spellCheck={false}
          value={choices.room}
          onChange={({ target }) => onChange({ room: target.value })}
        />
      </label>
      <div className="embed-wide embed-switches">
        {SWITCHES.map(([name, label]) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={choices[name]}
              onChange={({ target }) => onChange({ [name]: target.checked })}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <label className="embed-wide">
        Your notes
        <textarea rows={3} placeholder="Type here mid-game. It pauses, and leaves your keys alone." />
      </label>
    </aside>
  );
}
