import type { Shell } from '../../../../shell/mount/store.ts';
import type { MakerWords } from '../../words/maker.ts';
import { changesBetween, isSameCell } from '../edits/cells.ts';
import { outcomeOf } from '../edits/outcome.ts';
import { essentialHarmed } from '../edits/paint.ts';
import { symbolAt } from '../plan/layout.ts';
import { PLAN_LIMITS } from '../plan/limits.ts';
import type { Cell, Plan } from '../plan/plan.ts';
import { AIR, isThing } from '../plan/symbols.ts';
import { REMARKS, wishOf, type Remark } from './needs.ts';
import { pieceFor } from './palette.ts';
import type { Tool } from './piece.ts';
import { pitchedFor, WORKSHOP_SOUNDS } from './sounds.ts';
import { thingAt, type Stroke } from './strokes.ts';

export interface Outputs extends Pick<Shell, 'speaker' | 'announce'> {
  /** In the language of the moment. */
  words: () => MakerWords;
}

/** What is at a cell, and what it needs, for a screen reader. */
export function describe(t: MakerWords, plan: Plan, cell: Cell): string[] {
  const at = thingAt(plan, cell) ?? cell;
  const symbol = symbolAt(plan, at);
  const need = outcomeOf(plan).needs.find((each) => isSameCell(each, at));
  const name = pieceFor(symbol)?.name ?? (symbol === AIR ? 'air' : 'track');
  return [t(`maker.pieces.${name}`), ...(need ? [t(wishOf(need).message)] : [])];
}

/** A stroke can strew a few things at once, so a room this near its limit may already refuse one. */
const NEARLY = 8;

function isFull(plan: Plan): boolean {
  const { room, needs } = outcomeOf(plan);
  return room.markers.length + needs.length > PLAN_LIMITS.things - NEARLY;
}

/** Answers a stroke in sounds and words. The canvas sees for itself what has changed, and is told only of `shakes`. */
export function createFeedback({ speaker, announce, words }: Outputs, remark: (remark: Remark) => void) {
  /** Things that have been pressed or have said no, for the canvas to take and wobble. */
  const shakes: Cell[] = [];

  function refuse(plan: Plan, tool: Tool, cell: Cell): void {
    if (tool === 'hand') return;
    const symbol = tool === 'rubber' ? AIR : tool.symbol;
    const essential = essentialHarmed(plan, (tool === 'rubber' && thingAt(plan, cell)) || cell, symbol);
    if (essential) shakes.push(essential);
    else if (isThing(symbol) && symbolAt(plan, cell) === AIR && isFull(plan)) remark(REMARKS.fullOfThings);
    else return;
    speaker.play(WORKSHOP_SOUNDS.refused);
  }

  function carryOn(before: Plan, { kind, plan }: Stroke, tool: Tool, cell: Cell): void {
    const isBrush = kind === 'painting' || kind === 'rubbing';
    if (changesBetween(before, plan).length === 0) {
      if (isBrush) refuse(plan, tool, cell);
    } else if (!isBrush) speaker.play(WORKSHOP_SOUNDS.shifted);
    else speaker.play(typeof tool === 'string' ? WORKSHOP_SOUNDS.rubbed : pitchedFor(cell, tool.sound));
  }

  return {
    shakes,
    carryOn,

    begin(before: Plan, stroke: Stroke, tool: Tool, cell: Cell): void {
      if (!stroke.held) carryOn(before, stroke, tool, cell);
      else if (stroke.kind !== 'placing') {
        shakes.push(stroke.held);
        speaker.play(WORKSHOP_SOUNDS.lifted);
      } else if (stroke.plan === before) refuse(before, tool, cell);
      else if (typeof tool !== 'string') speaker.play(tool.sound);
    },

    finish({ plan, held }: Stroke, hasMoved: boolean): void {
      const piece = held && pieceFor(symbolAt(plan, held));
      if (!piece) return;
      describe(words(), plan, held).forEach((said) => announce(said));
      if (!hasMoved) return;
      shakes.push(held);
      speaker.play(piece.sound);
    },
  };
}
