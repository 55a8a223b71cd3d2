import { mirrored } from '../../src/games/dreams/rules/clocks/mirror.ts';
import { findsIn, hasFound } from '../../src/games/dreams/rules/room/finds.ts';
import { step } from '../../src/games/dreams/rules/step.ts';
import { TILE } from '../../src/games/dreams/rules/tuning.ts';
import { distance } from '../../src/sim/box.ts';
import { copyOf } from './dream-moves.js';
import { distanceTo } from './dream-search.js';
import { createDreamer } from './dreamer.js';
import { isFull } from './figures.js';

/** A feather further than this from the bot's path does not show the way. */
const NEAR = 6 * TILE;
const SEARCH = { starts: 4, tries: 120 };

/**
 * Replays the `inputs` with which the bot crossed a section from `state`, and names the feathers there that
 * cannot be had. One that it passed by must be a few steps from its path. With `--mode full`, the bot must
 * also fetch it from somewhere on that path and land again, unhurt and with presses 80 ms off.
 */
export function strayFeathers(state, inputs) {
  const { id, room, checkpoint: section } = state.level;
  const path = [];
  const footholds = [copyOf(state)];
  for (const input of inputs) {
    step(state, [input]);
    if (state.level.id !== id) break;
    const [player] = state.players;
    const middle = { x: player.x, y: player.y - TILE / 2 };
    path.push(state.level.room === room ? middle : mirrored(room, middle));
    if (isFull && player.footing && distance(player, footholds.at(-1).players[0]) > 2 * TILE)
      footholds.push(copyOf(state));
  }

  function canFetch(feather, number) {
    const away = distanceTo(room, feather);
    if (!path.some((place) => away(place) <= NEAR)) return false;
    if (!isFull) return true;
    const starts = footholds.toSorted((a, b) => away(a.players[0]) - away(b.players[0]));
    return starts.slice(0, SEARCH.starts).some((start) => fetches(copyOf(start), number, section));
  }

  return findsIn(room)
    .feather.filter((feather) => feather.section === section)
    .filter((feather, number) => !hasFound(state.progress, id, feather) && !canFetch(feather, number))
    .map(({ x, y }) => {
      const { left, top } = room.sections[section];
      return `column ${Math.floor((x - left) / TILE)}, row ${Math.floor((y - top) / TILE)}`;
    });
}

function fetches(state, number, section) {
  try {
    createDreamer(state, undefined, SEARCH.tries).visit(`feather ${number}`, section);
    return true;
  } catch (error) {
    if (!error.message.startsWith('No way to')) throw error;
    return false;
  }
}
