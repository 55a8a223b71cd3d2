import { isLand, LANDS } from '../../games/basket/lands.ts';
import { CARD_WORDS } from '../../games/basket/words/card.ts';
import { LANGUAGE_NAMES, languageOf, LANGUAGES } from '../../shell/words/languages.ts';
import { useWords } from '../../shell/words/use-words.ts';
import { useSiteWords } from '../words/index.ts';
import type { Choices } from './choices.ts';

const HEIGHTS = [360, 480, 640];
const SWITCHES = ['gentle', 'together', 'paused', 'muted', 'saves'] as const;

interface ControlsProps {
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

export function Controls({ choices, onChange }: ControlsProps) {
  const t = useSiteWords();
  const card = useWords(CARD_WORDS);
  return (
    <aside className="embed-controls" aria-label={t('embed.controls.name')}>
      <h2>{t('embed.controls.title')}</h2>
      <label>
        <span>{t('embed.controls.seed')}</span>
        <input
          inputMode="numeric"
          placeholder={t('embed.controls.random')}
          maxLength={9}
          value={choices.seed}
          onChange={({ target }) => onChange({ seed: target.value.replaceAll(/\D/g, '') })}
        />
      </label>
      <label>
        <span>{t('embed.controls.height')}</span>
        <select value={choices.height} onChange={({ target }) => onChange({ height: Number(target.value) })}>
          <option value={0}>{t('embed.controls.ownHeight')}</option>
          {HEIGHTS.map((height) => (
            <option key={height} value={height}>
              {t('embed.controls.pixels', { height })}
            </option>
          ))}
        </select>
      </label>
      <label>
        <span>{t('embed.controls.language')}</span>
        <select
          value={choices.locale}
          onChange={({ target }) => onChange({ locale: languageOf(target.value) ?? 'en' })}
        >
          {LANGUAGES.map((language) => (
            <option key={language} value={language} lang={language} translate="no">
              {LANGUAGE_NAMES[language]}
            </option>
          ))}
        </select>
      </label>
      <label>
        <span>{t('embed.controls.theme')}</span>
        <select
          value={choices.theme ?? ''}
          onChange={({ target }) => onChange({ theme: isLand(target.value) ? target.value : null })}
        >
          <option value="">{t('embed.controls.noTheme')}</option>
          {LANDS.map((land) => (
            <option key={land} value={land}>
              {card(`card.themes.${land}`)}
            </option>
          ))}
        </select>
      </label>
      <label className="embed-wide">
        <span>{t('embed.controls.room')}</span>
        <input
          placeholder={t('embed.controls.pasteRoom')}
          autoComplete="off"
          spellCheck={false}
          value={choices.room}
          onChange={({ target }) => onChange({ room: target.value })}
        />
      </label>
      <div className="embed-wide embed-switches">
        {SWITCHES.map((name) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={choices[name]}
              onChange={({ target }) => onChange({ [name]: target.checked })}
            />
            <span>{t(`embed.switches.${name}`)}</span>
          </label>
        ))}
      </div>
      <label className="embed-wide">
        <span>{t('embed.controls.notes')}</span>
        <textarea rows={3} placeholder={t('embed.controls.typeHere')} />
      </label>
    </aside>
  );
}
