import type { Answer } from '../../../../../runtime/answers.ts';
import { FIELD_SIZES, type FieldShape } from '../../../../../sim/field.ts';
import { CALLS } from '../../../audio/calls.ts';
import catAwake from './cat-awake.svg?raw';
import doorOpen from './door-open.svg?raw';
import hiveBuzzing from './hive-buzzing.svg?raw';
import { addressOf, DRAWINGS, RESIDENTS, type ResidentName } from './index.ts';

/** How some look while they answer. */
export const ANSWERING = { catAwake, doorOpen, hiveBuzzing };

const ANSWERS: Record<ResidentName, Answer> = {
  cat: { move: 'hop', sound: CALLS.cat, picture: addressOf(catAwake) },
  door: { move: 'stretch', sound: CALLS.door, picture: addressOf(doorOpen) },
  duck: { move: 'rock', sound: CALLS.duck },
  hedgehog: { move: 'shiver', sound: CALLS.hedgehog },
  hive: { move: 'shiver', sound: CALLS.bee, picture: addressOf(hiveBuzzing) },
  rabbit: { move: 'hop', sound: CALLS.rabbit },
  robin: { move: 'hop', sound: CALLS.bird },
  sheep: { move: 'hop', sound: CALLS.sheep },
  snail: { move: 'stretch', sound: CALLS.snail },
  swing: { move: 'rock', sound: CALLS.swing },
};

function habitatOf(shape: FieldShape) {
  const { width, height, margin } = FIELD_SIZES[shape];
  return {
    width: width + 2 * margin.side,
    height: height + margin.top + margin.bottom,
    creatures: RESIDENTS[shape].map((resident) => ({
      ...resident,
      picture: addressOf(DRAWINGS[resident.name]),
      answer: ANSWERS[resident.name],
    })),
  };
}

/** The residents as creatures, for the menu's backdrop and for the canvas. */
export const LIFE = { wide: habitatOf('wide'), tall: habitatOf('tall') };
