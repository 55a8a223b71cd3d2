import { useLayoutEffect, useRef, useState, type CSSProperties } from 'react';
import { focusedControl } from '../../../../runtime/input/focus.ts';
import snail from '../../../../shell/art/snail.svg';
import star from '../../../../shell/art/star.svg';
import { useShell } from '../../../../shell/mount/store.ts';
import { ScreenLayer } from '../../../../shell/screens/ScreenLayer.tsx';
import { ReadAloud } from '../../../../shell/ui/ReadAloud.tsx';
import { Styles } from '../../../../shell/ui/Styles.tsx';
import { Title } from '../../../../shell/ui/Title.tsx';
import { nth, sum } from '../../../../sim/lists.ts';
import { LANDS } from '../../lands.ts';
import { DressButton } from '../../prizes/DressButton.tsx';
import { useBasketWords } from '../../words/index.ts';
import { isOpen, type Stars, type Station } from '../journey.ts';
import gingham from './art/gingham.svg';
import { MenuButton, PageButtons } from './MapButtons.tsx';
import { Page } from './Page.tsx';
import { isComplete, pageOf, placeOf, stationsOn } from './progress.ts';
import { PAGE_TURN } from './sounds.ts';
import { Traveller } from './Traveller.tsx';
import css from './map.css?inline';
import pageCss from './page.css?inline';

export interface Visit {
  station: Station;
  /** The basket walks on only from a try that won a star. */
  isWon: boolean;
}

interface MapProps {
  stars: Stars;
  /** The stop that she has just come from, if any. */
  from: Visit | null;
  onChoose: (station: Station) => void;
  onDress: () => void;
  onParty: () => void;
  onBack: () => void;
}

/** The adventure's map: a page for each land, side by side, of which one is in sight. */
export function MapScreen({ stars, from, onChoose, onDress, onParty, onBack }: MapProps) {
  const t = useBasketWords();
  const { speaker, announce, store, isGentle } = useShell();
  // The map stays under a stop's card, and closing that is no arrival.
  const [played] = useState(from?.station ?? null);
  const [chosen, setChosen] = useState(from?.isWon ? null : played);
  const [turnedTo, setTurnedTo] = useState<number | null>(null);
  const place = chosen && isOpen(stars, chosen) ? chosen : placeOf(stars, played);
  const home = place ? pageOf(place) : 0;
  const page = turnedTo ?? home;
  const left = !chosen && played !== place && played && stars[played.id] ? played : null;

  // The focus follows the basket, which moves when a save arrives, and is never left on a page that has gone.
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const screen = ref.current?.parentElement;
    if (!screen || !store.getState().hasFocus) return;
    const focused = focusedControl(screen);
    if (focused && !focused.dataset.stop) return;
    const main = page === home ? `[data-stop="${place?.id}"]` : '.dda-map-turn[data-main]';
    screen.querySelector<HTMLElement>(main)?.focus({ preventScroll: true });
  }, [page, home, place, store]);

  const starsOn = (each: number) => sum(stationsOn(each).map(({ id }) => stars[id] ?? 0));
  const tallyOf = (each: number) => ({ stars: starsOn(each), all: stationsOn(each).length * 3 });
  const nameOf = (each: number) => t(`card.themes.${nth(LANDS, each)}`);
  const wordsFor = (each: number) => t('map.page', { land: nameOf(each), ...tallyOf(each) });

  function turnTo(next: number) {
    speaker.play(PAGE_TURN);
    announce(wordsFor(next));
    setTurnedTo(next);
  }

  function choose(station: Station) {
    setChosen(station);
    onChoose(station);
  }

  if (!place) return null;
  return (
    <ScreenLayer label={t('map.label')} className="dda-map">
      <Styles name="basket-map">{css + pageCss}</Styles>
      <div
        ref={ref}
        className="dda-map-pages"
        style={{ '--page': page } as CSSProperties}
        data-arriving={left ? '' : undefined}
        data-crossing={left && turnedTo === null && pageOf(left) < page ? '' : undefined}
      >
        {LANDS.map((land, each) => (
          <Page
            key={land}
            land={land}
            stars={stars}
            place={place}
            isShown={each === page}
            onChoose={choose}
          />
        ))}
        <Traveller from={left} place={place} />
      </div>
      <header>
        {isGentle && (
          <i className="dda-map-hem" style={{ borderImageSource: `url(${JSON.stringify(gingham)})` }} />
        )}
        <Title key={page}>{nameOf(page)}</Title>
        <p className="dda-plate">
          {isGentle && <img className="dda-map-snail" src={snail} alt={t('map.gentle')} />}
          <img src={star} alt={t('menu.stars')} />
          <span>{t('map.tally', tallyOf(page))}</span>
        </p>
        <ReadAloud words={`${wordsFor(page)} ${t('map.choose')}`} />
      </header>
      <PageButtons
        page={page}
        home={home}
        onTurn={turnTo}
        onParty={isComplete(stars) ? onParty : undefined}
      />
      <MenuButton onClick={onBack} />
      <DressButton onClick={onDress} />
    </ScreenLayer>
  );
}
