import { createStore, type StoreApi } from 'zustand/vanilla';
import { dayOf } from '../../../runtime/calendar.ts';
import type { Size } from '../../../runtime/canvas/painter.ts';
import type { Pictures } from '../../../runtime/canvas/pictures.ts';
import type { Save } from '../../../runtime/saves/storage.ts';
import type { Scene } from '../../../runtime/scene.ts';
import type { Shell } from '../../../shell/mount/store.ts';
import { TICK_SECONDS, TICKS_PER_SECOND, toTicks, type Point } from '../../../sim/game.ts';
import { lerpPoint } from '../../../sim/math.ts';
import { announcementFor } from './announcements.ts';
import { soundFor } from './audio/index.ts';
import { nextAnimal } from './rules/arrivals.ts';
import { hasBuds } from './rules/beds.ts';
import { firstLookOf, seenBy } from './rules/camera.ts';
import type { HomeEvent, Thing } from './rules/events.ts';
import type { Home } from './rules/home.ts';
import { obey, type HomeCommand } from './rules/obey.ts';
import { ARRIVAL_SECONDS } from './rules/tuning.ts';
import { createHomeView } from './view/index.ts';
import type { Held } from './view/stage.ts';
import type { Wording } from './wording.ts';

export type News = Extract<HomeEvent, { type: 'crossed' | 'animalCame' | 'surpriseOpened' }>;

/** What lasts only while she is here. */
interface VisitState {
  /** Where the camera is heading. */
  centre: Point;
  held: Held | null;
  /** The last thing that she tapped. */
  chosen: Thing | null;
  news: News | null;
}

interface Surroundings {
  home: Home;
  size: Size;
  players: number;
  wording: Wording;
  isMotionReduced: boolean;
  /** A screen hides the garden, so nothing opens or arrives unseen. */
  isCovered: boolean;
}

/** One stay at home. The save is the only copy of the home, so two tabs always work on the same one. */
export interface Visit {
  store: StoreApi<VisitState>;
  scene: Scene<never>;
  /** Carries a command out on the latest save, and returns what came of it. */
  send: (command: HomeCommand) => HomeEvent[];
  tap: (thing: Thing) => void;
  /** React says what has changed around it. */
  configure: (surroundings: Surroundings) => void;
}

interface Parts extends Pick<Shell, 'speaker' | 'announce'> {
  update: Save<Home>['update'];
  pictures: Pictures;
}

const NEWS_TICKS = toTicks(7);
/** The share of the way that the camera goes in a tick. */
const GLIDE = 0.25;

export const today = () => dayOf(new Date());

const isNews = (event: HomeEvent): event is News =>
  event.type === 'crossed' || event.type === 'animalCame' || event.type === 'surpriseOpened';

export function createVisit({ update, pictures, speaker, announce }: Parts, first: Surroundings): Visit {
  let centre = firstLookOf(first.size);
  const store = createStore<VisitState>(() => ({ centre, held: null, chosen: null, news: null }));
  let around = first;
  const unseen: HomeEvent[] = [];
  let [ticks, newsTick, secondsAwaited] = [0, 0, 0];

  const view = createHomeView(() => {
    const { held, chosen } = store.getState();
    return { home: around.home, players: around.players, seen: seenBy(around.size, centre), held, chosen };
  });

  function tell(events: readonly HomeEvent[]): void {
    unseen.push(...events);
    // Twenty beds that are watered at once make one splash.
    for (const event of new Map(events.map((each) => [each.type, each])).values()) {
      const sound = soundFor(event);
      if (sound) speaker.play(sound);
    }
    const words = events.map((event) => announcementFor(event, around.home, around.wording)).filter(Boolean);
    if (words.length > 0) announce(words.join(' '));
    const stories = events.filter(isNews);
    const news = stories.find((each) => each.type === 'crossed' && each.isNew) ?? stories[0];
    if (!news) return;
    newsTick = ticks;
    store.setState({ news });
  }

  function send(command: HomeCommand): HomeEvent[] {
    let events: HomeEvent[] = [];
    update((stored) => {
      const home = structuredClone(stored);
      events = obey(home, command);
      around = { ...around, home };
      return home;
    });
    tell(events);
    return events;
  }

  /** Time at home is counted in ticks. The wall clock says only whether it is another day. */
  function passSecond(): void {
    if (around.home.surprise.day !== today()) send({ type: 'beginDay', day: today() });
    if (around.isCovered) return;
    if (hasBuds(around.home)) send({ type: 'growBuds' });
    secondsAwaited = nextAnimal(around.home) ? secondsAwaited + 1 : 0;
    if (secondsAwaited < ARRIVAL_SECONDS) return;
    secondsAwaited = 0;
    send({ type: 'welcomeAnimal' });
  }

  function tick(): void {
    if (ticks % TICKS_PER_SECOND === 0) passSecond();
    ticks += 1;
    if (ticks === newsTick + NEWS_TICKS) store.setState({ news: null });
    const [goal, share] = [store.getState().centre, around.isMotionReduced ? 1 : GLIDE];
    const hasArrived = Math.abs(goal.x - centre.x) + Math.abs(goal.y - centre.y) < 0.5;
    centre = hasArrived ? goal : lerpPoint(centre, goal, share);
    view.update(unseen.splice(0), ticks * TICK_SECONDS);
  }

  return {
    store,
    send,
    tap: (thing) => tell([{ type: 'tapped', thing }]),
    configure: (surroundings) => void (around = surroundings),
    scene: {
      pictures,
      projection: view.projection,
      tick,
      draw: (painter, frame) => view.draw(painter, frame, (ticks - 1 + frame.blend) * TICK_SECONDS),
      tap(point) {
        const sound = view.tap?.(point);
        if (sound) speaker.play(sound);
      },
    },
  };
}
