import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Star } from '../../../shell/ui/Stars.tsx';
import { FLOWER_ART } from '../art/flowers/index.ts';
import { GUEST_ART } from '../art/guests/index.ts';
import { ICONS } from '../art/icons/index.ts';
import parcel from '../art/icons/parcel.svg';
import { EFFECTS, WEATHER_ICONS } from '../art/index.ts';
import secondFace from '../art/second-farmer/face.svg';
import { GUEST_WORDS, KIND_WORDS, WEATHER_WORDS } from '../names.ts';
import type { FarmEvent } from '../rules/events.ts';
import type { Mode } from '../rules/state.ts';
import { RARE_BONUS } from '../rules/tuning.ts';
import { weatherOf } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { Flower } from './Flower.tsx';
import { useFarmerCount } from './seats.ts';

interface Telling {
  seconds: number;
  aim: (target: number) => string;
  aimForTwo: (target: number) => string;
  firstStar: string;
  rare: string;
  dusk: string;
}

/** What depends on the kind of garden. A gentle one has no targets or sums to tell of. */
const TELLINGS: Record<Mode, Telling> = {
  ordinary: {
    seconds: 4,
    aim: (target) => `Earn ${target} sparkles before time is up.`,
    aimForTwo: (target) => `Earn ${target} sparkles. Water together for rainbows!`,
    firstStar: 'Target reached!',
    rare: `+${RARE_BONUS} sparkles. It’s in your album!`,
    dusk: 'Sunflowers doze and moonflowers wake.',
  },
  gentle: {
    seconds: 5,
    aim: () => 'Plant seeds, and give them a drink.',
    aimForTwo: () => 'Plant seeds. Water together for rainbows!',
    firstStar: 'A star!',
    rare: 'It’s in your album!',
    dusk: 'Here comes the moon.',
  },
};

/** What the news depends on. */
interface Garden {
  wave: number;
  target: number;
  isShared: boolean;
}

function headlineOf(
  event: FarmEvent,
  { wave, target, isShared }: Garden,
  telling: Telling,
): [picture: ReactNode, title: string, detail: string] {
  const weather = weatherOf(wave);
  switch (event.type) {
    case 'bloomed': {
      const name = `${FLOWER_ART[event.kind].rareName} ${KIND_WORDS[event.kind].name}`;
      return [<Flower key="rare" kind={event.kind} isRare isHead />, `Rare! ${name}`, telling.rare];
    }
    case 'starEarned':
      return [
        <Star key="star" isWon />,
        event.stars === 1 ? telling.firstStar : `${event.stars} stars!`,
        event.stars < 3 ? 'Keep growing for another star.' : '',
      ];
    case 'guestAsked': {
      const { hello, wish } = GUEST_WORDS[event.guest];
      return [<img key="guest" src={GUEST_ART[event.guest].picture} alt="" />, hello, wish];
    }
    case 'presentGiven':
      return [
        <span key="present" className="dda-present">
          <Flower kind={event.kind} isHead />
          <img src={parcel} alt="" />
        </span>,
        `A present: ${KIND_WORDS[event.kind].name}!`,
        'Plant it for more sparkles.',
      ];
    case 'joined':
      return [
        <img key="two" src={EFFECTS.rainbow} alt="" />,
        'Two farmers!',
        'Both water one flower for a rainbow!',
      ];
    case 'left':
      return [<img key="one" src={secondFace} alt="" />, 'Bye for now!', 'Your stars are safe.'];
    case 'rainBegan':
      return [<img key="rain" src={ICONS.shower} alt="" />, 'Pitter-patter!', 'The rain waters everything.'];
    case 'duskFell':
      return [<img key="dusk" src={ICONS.moon} alt="" />, 'Dusk', telling.dusk];
    default:
      return [
        <img key="wave" src={WEATHER_ICONS[weather]} alt="" />,
        WEATHER_WORDS[weather].name,
        wave === 1 ? (isShared ? telling.aimForTwo : telling.aim)(target) : WEATHER_WORDS[weather].twist,
      ];
  }
}

/** News from the garden, for a few seconds. */
export function Banner({ run }: { run: FarmRun }) {
  const news = useStore(run.news);
  const wave = useStore(run.hud, (hud) => hud.wave);
  const target = useStore(run.hud, (hud) => hud.goals[0]);
  const isShared = useFarmerCount(run) > 1;
  const telling = useStore(run.hud, (hud) => TELLINGS[hud.gardenMode]);
  const isFresh = useStore(run.hud, (hud) => news.time - hud.time < telling.seconds);
  const isRare = news.event.type === 'bloomed';
  const [picture, title, detail] = headlineOf(news.event, { wave, target, isShared }, telling);

  return (
    <div className="dda-news">
      <output>
        {isFresh && (
          <span key={news.id} className="dda-banner" data-rare={isRare || undefined}>
            {picture}
            <strong>{title}</strong> <span>{detail}</span>
          </span>
        )}
      </output>
      {isFresh && <ReadAloud key={news.id} words={`${title.replace(/\w$/, '$&.')} ${detail}`} isPassing />}
    </div>
  );
}
