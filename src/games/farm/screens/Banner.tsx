import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Star } from '../../../shell/ui/Stars.tsx';
import { GUEST_ART } from '../art/guests/index.ts';
import { ICONS } from '../art/icons/index.ts';
import parcel from '../art/icons/parcel.svg';
import { EFFECTS, WEATHER_ICONS } from '../art/index.ts';
import secondFace from '../art/second-farmer/face.svg';
import type { FarmEvent } from '../rules/events.ts';
import type { Mode } from '../rules/state.ts';
import { RARE_BONUS } from '../rules/tuning.ts';
import { weatherOf } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { useFarmWords, type FarmWords } from '../words/index.ts';
import { Flower } from './Flower.tsx';
import { useFarmerCount } from './seats.ts';

/** How long news shows for. */
const SECONDS: Record<Mode, number> = { ordinary: 4, gentle: 5 };

/** What the news depends on. */
interface Garden {
  /** A gentle one has no targets or sums to tell of. */
  mode: Mode;
  wave: number;
  target: number;
  isShared: boolean;
}

function headlineOf(
  event: FarmEvent,
  { mode, wave, target, isShared }: Garden,
  t: FarmWords,
): [picture: ReactNode, title: string, detail: string] {
  const weather = weatherOf(wave);
  switch (event.type) {
    case 'bloomed':
      return [
        <Flower key="rare" kind={event.kind} isRare isHead />,
        t('banners.rare', { flower: t(`kinds.${event.kind}.rareName`) }),
        t(`banners.${mode}.rare`, { bonus: RARE_BONUS }),
      ];
    case 'starEarned':
      return [
        <Star key="star" isWon />,
        event.stars === 1 ? t(`banners.${mode}.firstStar`) : t('banners.stars', { stars: event.stars }),
        event.stars < 3 ? t('banners.nextStar') : '',
      ];
    case 'guestAsked':
      return [
        <img key="guest" src={GUEST_ART[event.guest].picture} alt="" />,
        t(`guests.${event.guest}.hello`),
        t(`guests.${event.guest}.wish`),
      ];
    case 'presentGiven':
      return [
        <span key="present" className="dda-present">
          <Flower kind={event.kind} isHead />
          <img src={parcel} alt="" />
        </span>,
        t('banners.present', { flower: t(`kinds.${event.kind}.name`) }),
        t('banners.plantPresent'),
      ];
    case 'joined':
      return [<img key="two" src={EFFECTS.rainbow} alt="" />, t('banners.joined'), t('banners.rainbow')];
    case 'left':
      return [<img key="one" src={secondFace} alt="" />, t('banners.left'), t('banners.starsSafe')];
    case 'rainBegan':
      return [<img key="rain" src={ICONS.shower} alt="" />, t('banners.rain'), t('banners.rainWaters')];
    case 'duskFell':
      return [<img key="dusk" src={ICONS.moon} alt="" />, t('banners.dusk'), t(`banners.${mode}.dusk`)];
    default:
      return [
        <img key="wave" src={WEATHER_ICONS[weather]} alt="" />,
        t(`weathers.${weather}.name`),
        wave === 1
          ? t(isShared ? `banners.${mode}.aimForTwo` : `banners.${mode}.aim`, { target })
          : t(`weathers.${weather}.twist`),
      ];
  }
}

/** News from the garden, for a few seconds. */
export function Banner({ run }: { run: FarmRun }) {
  const t = useFarmWords();
  const news = useStore(run.news);
  const wave = useStore(run.hud, (hud) => hud.wave);
  const target = useStore(run.hud, (hud) => hud.goals[0]);
  const isShared = useFarmerCount(run) > 1;
  const mode = useStore(run.hud, (hud) => hud.gardenMode);
  const isFresh = useStore(run.hud, (hud) => news.time - hud.time < SECONDS[mode]);
  const isRare = news.event.type === 'bloomed';
  const [picture, title, detail] = headlineOf(news.event, { mode, wave, target, isShared }, t);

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
      {isFresh && (
        <ReadAloud key={news.id} words={`${title.replace(/\p{L}$/u, '$&.')} ${detail}`} isPassing />
      )}
    </div>
  );
}
