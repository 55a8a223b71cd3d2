import { useStore } from 'zustand';
import { Star } from '../../../shell/ui/Stars.tsx';
import { FLOWER_ART } from '../art/flowers/index.ts';
import { ICONS } from '../art/icons/index.ts';
import { WEATHER_ICONS } from '../art/index.ts';
import type { FarmEvent } from '../rules/events.ts';
import { RARE_BONUS } from '../rules/tuning.ts';
import { goalsOf, weatherOf } from '../rules/waves.ts';
import type { FarmRun } from '../run.ts';
import { KIND_WORDS, WEATHER_WORDS } from '../words.ts';
import { Flower } from './Flower.tsx';

const BANNER_SECONDS = 4;

function headlineOf(event: FarmEvent, wave: number) {
  const weather = weatherOf(wave);
  switch (event.type) {
    case 'bloomed': {
      const name = `${FLOWER_ART[event.kind].rareName} ${KIND_WORDS[event.kind].name}`;
      return [
        <Flower key="rare" kind={event.kind} isRare isHead />,
        `Rare! ${name}`,
        `+${RARE_BONUS} sparkles. It’s in your album!`,
      ];
    }
    case 'starEarned':
      return [
        <Star key="star" isWon />,
        event.stars === 1 ? 'Target reached!' : `${event.stars} stars!`,
        event.stars < 3 && 'Keep growing for another star.',
      ];
    case 'rainBegan':
      return [<img key="rain" src={ICONS.shower} alt="" />, 'Pitter-patter!', 'The rain waters everything.'];
    case 'duskFell':
      return [<img key="dusk" src={ICONS.moon} alt="" />, 'Dusk', 'Sunflowers doze and moonflowers wake.'];
    default:
      return [
        <img key="wave" src={WEATHER_ICONS[weather]} alt="" />,
        WEATHER_WORDS[weather].name,
        wave === 1 ? `Earn ${goalsOf(wave)[0]} sparkles before time is up.` : WEATHER_WORDS[weather].twist,
      ];
  }
}

/** News from the garden, for a few seconds. */
export function Banner({ run }: { run: FarmRun }) {
  const news = useStore(run.news);
  const wave = useStore(run.hud, (hud) => hud.wave);
  const isFresh = useStore(run.hud, (hud) => news.time - hud.time < BANNER_SECONDS);
  const isRare = news.event.type === 'bloomed';
  const [picture, title, detail] = headlineOf(news.event, wave);

  return (
    <output className="dda-news">
      {isFresh && (
        <span key={news.id} className="dda-banner" data-rare={isRare || undefined}>
          {picture}
          <strong>{title}</strong> <span>{detail}</span>
        </span>
      )}
    </output>
  );
}
