import { useFarmWords } from '../words/index.ts';

/** Sits on a button that leads to something new. It is no part of the button's name. */
export function NewBadge() {
  const t = useFarmWords();
  return (
    <em className="dda-farm-new" aria-hidden>
      {t('common.new')}
    </em>
  );
}
