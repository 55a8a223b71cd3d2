import { hintFor } from '../../../../src/games/dreams/rules/player/hints.ts';
import { parseRooms } from '../../../../src/games/dreams/rules/room-text/parse-room.ts';
import { createState } from '../../../../src/games/dreams/rules/room/level.ts';
import { newProgress } from '../../../../src/games/dreams/rules/room/progress.ts';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';

/** A dream in a room drawn as text, with `sky` empty rows added on top. */
export function scene(grid, { sky = 0, seats, ...progress } = {}) {
  const rows = grid.trim().split(/\s+/);
  const text = ['section: Test', ...Array(sky).fill('.'.repeat(rows[0].length)), ...rows].join('\n');
  const rooms = parseRooms({ hub: text, test: text });
  return act(createState(rooms, { ...newProgress(), room: 'test', ...progress }, 1, seats));
}

export const firstHint = (state) => hintFor(state, state.players[0]);

/** Ways to play a state. `events` collects the types of all that has happened. */
export function act(state) {
  const events = [];
  const tick = (input) => events.push(...step(state, [{ ...NO_INPUT, ...input }]).map(({ type }) => type));
  const play = {
    state,
    events,
    get pj() {
      return state.players[0];
    },
    count: (type) => events.filter((each) => each === type).length,
    send: (command) => tick({ commands: [command] }),
    press: (action, ...held) => tick({ pressed: [action], held: [action, ...held] }),
    /** Two presses of Space, each let go at once. */
    tapTwice(ticksApart) {
      play.press('jump');
      play.wait(ticksApart);
      play.press('jump');
    },
    wait(ticks, ...held) {
      for (let left = ticks; left > 0; left--) tick({ held });
    },
    /** Returns how many ticks it took. */
    until(condition, ...held) {
      for (let ticks = 0; ticks < 6000; ticks++) {
        if (condition()) return ticks;
        tick({ held });
      }
      throw new Error(`Never happened: ${condition}`);
    },
    jumpToApex(...held) {
      play.press('jump', ...held);
      play.until(() => state.players[0].speedY >= 0, 'jump', ...held);
    },
    cloudAtApex(...held) {
      play.jumpToApex(...held);
      play.press('jump', ...held);
    },
  };
  return play;
}
