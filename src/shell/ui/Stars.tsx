import starEmpty from '../art/star-empty.svg';
import star from '../art/star.svg';

export function Star({ isWon }: { isWon: boolean }) {
  return <img src={isWon ? star : starEmpty} data-won={isWon || undefined} alt="" />;
}

/** Some stars out of three. */
export function Stars({ count }: { count: number }) {
  return (
    <span className="dda-stars">
      {[1, 2, 3].map((needed) => (
        <Star key={needed} isWon={count >= needed} />
      ))}
      <span className="dda-unseen">{`${count} of 3 stars`}</span>
    </span>
  );
}
