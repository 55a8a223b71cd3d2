import { useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { useShellWords } from '../words/index.ts';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../words/languages.ts';
import cloudWaving from './art/cloud-waving.svg';

/** Each language is named in itself, so that a child who is in the wrong one can find her own. */
export function LanguagePage({ onChoose }: { onChoose: (language: Language) => Promise<void> }) {
  const t = useShellWords();
  const [hasFailed, setHasFailed] = useState(false);

  function choose(language: Language) {
    setHasFailed(false);
    onChoose(language).catch(() => setHasFailed(true));
  }

  return (
    <div className="dda-settings-page dda-languages">
      <div translate="no">
        {LANGUAGES.map((language) => (
          <Button
            key={language}
            lang={language}
            icon={language === t.language ? 'tick' : undefined}
            aria-pressed={language === t.language}
            onClick={() => choose(language)}
          >
            {LANGUAGE_NAMES[language]}
          </Button>
        ))}
      </div>
      <img src={cloudWaving} alt="" />
      <output>{t(hasFailed ? 'language.unreachable' : 'language.hello')}</output>
    </div>
  );
}
