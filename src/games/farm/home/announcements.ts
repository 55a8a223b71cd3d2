import type { HomeEvent, Surprise } from './rules/events.ts';
import type { Good } from './rules/goods.ts';
import type { Home } from './rules/home.ts';
import { whereIs } from './whereabouts.ts';
import { nameOfFlower, type Wording } from './wording.ts';

function contentsOf(surprise: Surprise, wording: Wording): string {
  const { t } = wording;
  if (surprise.type === 'shower') return t('home.news.shower');
  const names =
    surprise.type === 'good'
      ? [t(`home.goods.${surprise.good}`)]
      : surprise.flowers.map((flower) => nameOfFlower(wording, flower));
  return t('home.news.gift', { things: names.join(', ') });
}

/** What a screen reader says of an event. News is shown and read aloud in the same words. */
export function announcementFor(event: HomeEvent, home: Home, wording: Wording): string | null {
  const { t } = wording;
  const about = (good: Good) => ({ thing: t(`home.goods.${good}`) });
  switch (event.type) {
    case 'planted':
    case 'replanted':
      return t('home.announcements.planted', {
        bed: event.bed + 1,
        flower: nameOfFlower(wording, event.flower),
      });
    case 'lifted':
      return t('home.announcements.putAway', { thing: nameOfFlower(wording, event.flower) });
    case 'watered':
      return t('home.announcements.watered', { bed: event.bed + 1 });
    case 'budded':
      return t('home.announcements.budded', { bed: event.bed + 1, next: event.bed + 2 });
    case 'crossed':
      return t(event.isNew ? 'home.news.newCross' : 'home.news.cross', {
        flower: nameOfFlower(wording, event.cross),
      });
    case 'placed':
    case 'moved': {
      const place = whereIs(event.placed, home, event.placed.id, t);
      return t('home.announcements.placed', { ...about(event.placed.decoration), place });
    }
    case 'putAway':
      return t('home.announcements.putAway', about(event.placed.decoration));
    case 'bought':
      return t('home.announcements.bought', about(event.good));
    case 'refunded':
      return t('home.announcements.refunded', about(event.good));
    case 'animalCame':
      return t('home.news.animal', { animal: t(`home.animals.${event.animal}`) });
    case 'surpriseOpened':
      return contentsOf(event.surprise, wording);
    case 'tapped':
      return event.thing.type === 'decoration'
        ? t('home.announcements.chosen', about(event.thing.decoration))
        : null;
    // The button that was pressed says these itself.
    case 'marked':
    case 'dressed':
      return null;
  }
}
