import { useMakerWords } from '../../words/maker.ts';
import { PLAN_LIMITS } from '../plan/limits.ts';
import type { Flaw } from '../plan/text.ts';

/** As many as the smallest screen holds. Mending them shows the next. */
const SHOWN = 2;

export function Mistakes({ mistakes }: { mistakes: readonly Flaw[] }) {
  const t = useMakerWords();
  const wordsFor = (flaw: Flaw) =>
    flaw.kind === 'pastLimit'
      ? t(`maker.mistakes.limits.${flaw.limit}`, { most: PLAN_LIMITS[flaw.limit] })
      : t(`maker.mistakes.kinds.${flaw.kind}`);

  return (
    <ul>
      {mistakes.slice(0, SHOWN).map((flaw, index) => (
        <li key={index}>
          {t('maker.mistakes.at', { line: flaw.line, column: flaw.column, mistake: wordsFor(flaw) })}
        </li>
      ))}
      {mistakes.length > SHOWN && <li>{t('maker.mistakes.more', { count: mistakes.length - SHOWN })}</li>}
    </ul>
  );
}
