import { times } from '../../sim/lists.ts';
import heartLost from '../art/heart-lost.svg';
import heart from '../art/heart.svg';
import { useShellWords } from '../words/index.ts';

interface TallyProps {
  /** What is counted, for screen readers. */
  name: string;
  count: number;
  of: number;
  full: string;
  empty: string;
}

/** A count, as a row of full and empty pictures. */
export function Tally({ name, count, of, full, empty }: TallyProps) {
  const t = useShellWords();
  return (
    <>
      {times(of, (index) => (
        <img key={index} src={index < count ? full : empty} data-won={index < count || undefined} alt="" />
      ))}
      <span className="dda-unseen">{t('counts.tally', { name, count })}</span>
    </>
  );
}

export function Hearts(props: Omit<TallyProps, 'full' | 'empty'>) {
  return <Tally full={heart} empty={heartLost} {...props} />;
}
