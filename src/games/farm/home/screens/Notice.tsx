import { useStore } from 'zustand';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { ICONS } from '../../art/icons/index.ts';
import { announcementFor } from '../announcements.ts';
import basket from '../art/icons/basket.svg';
import move from '../art/icons/move.svg';
import { PARCEL_STILL } from '../art/stills.ts';
import type { Advice } from '../rules/advice.ts';
import type { News } from '../visit.ts';
import { useWording } from '../wording.ts';
import { AnimalPicture, FlowerPicture, GoodPicture } from './pictures.tsx';
import { useVisit } from './visit-context.ts';

const TIP_PICTURES: Record<Advice['type'] | 'flower' | 'decoration', string> = {
  open: PARCEL_STILL.picture,
  plant: basket,
  place: basket,
  water: ICONS.can,
  watch: ICONS.sprout,
  play: ICONS.sparkle,
  flower: ICONS.sprout,
  decoration: move,
};

/** She is told what to do until she has found this many crosses. The hand goes on pointing. */
const LEARNT_AFTER = 2;

/** The latest news in pictures, or else a word on what to do. */
export function Notice({ advice, isBasketOpen }: { advice: Advice; isBasketOpen: boolean }) {
  const wording = useWording();
  const { visit, home } = useVisit();
  const news = useStore(visit.store, (state) => state.news);
  const holding = useStore(visit.store, ({ held }) => held?.type);
  const isLearning = Object.keys(home.crosses).length < LEARNT_AFTER;
  const tip = holding ?? advice.type;
  const story = holding ? null : news;
  const words = story ? announcementFor(story, home, wording) : wording.t(`home.tips.${tip}`);
  if (!words || !(story || (!isBasketOpen && (isLearning || advice.type === 'open')))) return null;

  return (
    <div className="dda-home-notice" data-news={Boolean(story) || undefined}>
      <p key={words}>
        <span>{story ? <Story news={story} /> : <img src={TIP_PICTURES[tip]} alt="" />}</span>
        <strong>{words}</strong>
      </p>
      <ReadAloud words={words} />
    </div>
  );
}

function Story({ news }: { news: News }) {
  if (news.type === 'animalCame') return <AnimalPicture animal={news.animal} />;
  if (news.type === 'crossed') return <FlowerPicture flower={news.cross} />;
  const { surprise } = news;
  if (surprise.type === 'shower') return <img src={ICONS.shower} alt="" />;
  if (surprise.type === 'good') return <GoodPicture good={surprise.good} />;
  return surprise.flowers.map((flower) => <FlowerPicture key={flower} flower={flower} />);
}
