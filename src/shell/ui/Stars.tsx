import starEmpty from '../art/star-empty.svg';
import star from '../art/star.svg';
import { useShellWords } from '../words/index.ts';

export function Star({ isWon }: { isWon: boolean }) {
  return <img src={isWon ? star : starEmpty} data-won={isWon || undefined} alt="" />;
}

/** Some stars out of three. */
export function Stars({ count }: { count: number }) {
  const t = useShellWords();
  return (
    <span className="dda-stars">
      {[1, 2, 3].map((needed) => (
        <Star key={needed} isWon={count >= needed} />
      ))}
      <span className="dda-unseen">{t('counts.stars', { count })}</span>
    </span>
  );
}
