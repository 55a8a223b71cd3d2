import { describe, expect, it } from 'vitest';
import { KEY_ROOMS } from '../../../../src/games/dreams/rooms/list.ts';
import { isMilestone } from '../../../../src/games/dreams/rules/events.ts';
import { hud } from '../../../../src/games/dreams/rules/hud.ts';
import { parseRooms } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { createState } from '../../../../src/games/dreams/rules/room/level.ts';
import { offerAt } from '../../../../src/games/dreams/rules/room/offer.ts';
import { floorOf } from '../../../../src/games/dreams/rules/room/room.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { createDreamer, doorTo, TEXTS, newDream, progressAt } from '../../../bots/dreamer.js';
import { ROUTES } from '../../../bots/routes/index.js';
import { act } from './scene.js';

const HALL = progressAt('hub', 'doors');
const reload = ({ progress }) => newDream(structuredClone(progress));
const arenasLeft = ({ level }) => [...new Set(level.nightmares.map(({ section }) => section))];
const sectionId = (state) => hud(state).checkpointId;

describe('a won arena stays won', () => {
  it('when he walks back over earlier lamps', () => {
    const play = act(newDream(progressAt('fight', 'pillows')));
    for (let tick = 0; play.state.level.checkpoint > 1 && tick < 100; tick++) {
      play.press('jump', 'left');
      play.wait(20, 'left', 'jump');
      play.press('swing', 'left');
      play.wait(20, 'left');
    }
    const next = reload(play.state);
    expect([sectionId(next), arenasLeft(next)]).toEqual(['socks', [3, 4, 5, 6, 7, 8, 9, 10]]);
  });

  it('from the moment that it is won, with its key taken or not', () => {
    const state = newDream(progressAt('fight', 'corner'));
    createDreamer(state).visit('fight', state.level.checkpoint);
    const next = reload(state);
    expect(arenasLeft(next)).toEqual([]);
    createDreamer(next).visit('key', next.level.checkpoint);
    expect([arenasLeft(reload(next)), next.progress.keys]).toEqual([[], ['fight']]);
  });
});

describe('a reload during a fade opens where he was going', () => {
  it('through a door of the hub', () => {
    const state = newDream(HALL);
    createDreamer(state).knock('tower');
    expect([state.level.id, reload(state).level.id]).toEqual(['hub', 'tower']);
  });

  it('through a room’s way out', () => {
    const state = newDream(progressAt('fight', 'corner'));
    const dreamer = createDreamer(state);
    dreamer.crossRoom(ROUTES.fight);
    dreamer.knock('hub');
    expect([state.level.id, sectionId(reload(state))]).toEqual(['fight', 'doors']);
  });

  it('back to the doors from the pause', () => {
    const play = act(newDream(progressAt('tower', 'sun')));
    play.send({ type: 'goHome' });
    expect([play.state.level.id, sectionId(reload(play.state))]).toEqual(['tower', 'doors']);
  });
});

it('progress changes only in a tick that saves it', () => {
  const start = () => newDream({ ...progressAt('fight', 'boards'), keys: ['gaps', 'tower'] });
  const dreamer = createDreamer(start());
  dreamer.crossRoom(ROUTES.fight);
  dreamer.enter('hub');
  dreamer.enter('lair');

  const state = start();
  const changed = new Set();
  for (const input of dreamer.inputs) {
    const before = structuredClone(state.progress);
    const isSaved = step(state, [input]).some(isMilestone);
    for (const [field, value] of Object.entries(before)) {
      if (field !== 'ticks' && field !== 'feathers' && String(state.progress[field]) !== String(value))
        changed.add(isSaved ? field : `${field}, unsaved`);
    }
  }
  expect(changed).toEqual(
    new Set(['room', 'checkpoint', 'reached', 'won', 'keys', 'stars', 'padlocks', 'ended']),
  );
});

describe('a door', () => {
  function knockAt(section, progress) {
    const state = newDream({ ...HALL, reached: progressAt('tower', section).reached, ...progress });
    createDreamer(state).knock('tower');
    return act(state);
  }

  it('asks nothing while there is only one lamp to begin at', () => {
    expect(knockAt('bunk').state).toMatchObject({ asking: null, passage: { to: 'tower' } });
  });

  it('leads back to a missed star, and still offers the furthest lamp afterwards', () => {
    const play = knockAt('moon', { stars: ['tower/jar'] });
    const { stops, suggested } = offerAt(play.state, 'tower');
    expect(stops.map((stop) => stop.isReached && stop.missing.star)).toEqual([
      0,
      1,
      0,
      0,
      1,
      false,
      false,
      false,
      false,
    ]);
    expect(suggested).toBe(4);

    play.send({ type: 'goIn', section: 1 });
    play.until(() => play.count('roomEntered'));
    createDreamer(play.state).cross(1, ROUTES.tower);
    expect(play.state.progress.stars).toEqual(['tower/jar', 'tower/rafters']);
    expect(offerAt(play.state, 'tower').suggested).toBe(4);
  });

  it('suggests the first star left once the key is won, and then the beginning', () => {
    const suggestion = (stars) =>
      offerAt(knockAt('lid', { keys: ['tower'], friends: ['tower'], stars }).state, 'tower').suggested;
    expect(suggestion(['tower/rafters'])).toBe(2);
    expect(suggestion(['tower/rafters', 'tower/jar', 'tower/airlock'])).toBe(0);
  });

  it('stops the clock while it asks, takes no lamp beyond those reached, and lets him stay out', () => {
    const play = knockAt('moon');
    const { ticks } = play.state.progress;
    play.send({ type: 'goIn', section: 5 });
    play.wait(100, 'right');
    expect(play.state).toMatchObject({ asking: 'tower', progress: { ticks } });
    play.send({ type: 'stayOut' });
    play.wait(100);
    expect(play.state).toMatchObject({ asking: null, passage: null, level: { id: 'hub' } });
  });
});

it('each key turns in its padlock once, when he comes near', () => {
  function approach(progress) {
    const play = act(newDream(progress));
    play.wait(200);
    expect(play.events).toEqual([]);
    const { x, y } = floorOf(doorTo(play.state.level.room, 'lair'));
    Object.assign(play.pj, { x: x - 100, y });
    play.wait(200);
    return play;
  }
  const first = approach({ ...HALL, keys: ['gaps', 'fight'] });
  expect(first.events).toEqual(['keyFlew', 'padlockOpened', 'keyFlew', 'padlockOpened']);
  expect(approach(first.state.progress).events).toEqual([]);
  expect(approach({ ...first.state.progress, keys: KEY_ROOMS }).events).toEqual(['keyFlew', 'lairOpened']);
});

it('a save keeps its place, its wins and its stars when the sections are reordered', () => {
  const { progress } = newDream({ ...progressAt('fight', 'lights'), stars: ['fight/nook'] });
  const [head, ...sections] = TEXTS.fight.split(/^(?=section:)/m);
  const text = head + sections.toReversed().join('');
  const state = createState(parseRooms({ ...TEXTS, fight: text }), progress, 1);
  expect([sectionId(state), arenasLeft(state)]).toEqual(['lights', [0, 1, 2, 3, 4, 5, 6, 7, 8]]);
  expect(offerAt(state, 'fight').stops.map(({ found }) => found.star)).toEqual([
    0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0,
  ]);
});
