import { createStore } from 'zustand/vanilla';
import { contains } from '../../../../sim/box.ts';
import { changesBetween, isSameCell } from '../edits/cells.ts';
import { advance, historyOf, redo, undo, type History } from '../edits/history.ts';
import { outcomeOf } from '../edits/outcome.ts';
import { addPage, removePage, type Join } from '../edits/pages.ts';
import { cellOf, cellsWith, sizeOf, symbolAt } from '../plan/layout.ts';
import type { Cell, Plan } from '../plan/plan.ts';
import { LAMP, SIGN, WAY_OUT } from '../plan/symbols.ts';
import { createCamera, middleOf } from './camera.ts';
import { createFeedback, type Outputs } from './feedback.ts';
import { introductionOf } from './introductions.ts';
import { REMARKS, wishOf, type Remark } from './needs.ts';
import { GROUPS, pieceFor } from './palette.ts';
import type { Piece, Tool } from './piece.ts';
import { WORKSHOP_SOUNDS } from './sounds.ts';
import { strokeAt, type Stroke } from './strokes.ts';
import { createTrail, type Trail } from './trail.ts';
import { FIRST_TRAYS, withPiece, type Trays } from './tray.ts';

export type Drawer = { of: 'pieces' | 'looks' } | { of: 'words'; sign: Cell };

/** What React shows. It changes between strokes, and never during one. */
interface BenchState {
  history: History;
  tool: Tool;
  trays: Trays;
  drawer: Drawer | null;
  remark: Remark | null;
  isUntouched: boolean;
}

export function placeOfFirst(plan: Plan, symbol: string): Cell {
  const page = plan.pages.findIndex((each) => cellsWith(each, symbol).length > 0);
  const [cell = { column: 0, row: 0 }] = cellsWith(plan.pages[page] ?? plan.pages[0], symbol);
  return cellOf(plan, { ...cell, page });
}

export type Bench = ReturnType<typeof createBench>;

/** The room on the workbench, and all that can be done to it. Fingers, keys, gamepads and buttons all come here. */
export function createBench(first: Plan, outputs: Outputs, onChange: (plan: Plan) => void) {
  const store = createStore<BenchState>(() => ({
    history: historyOf(first),
    tool: GROUPS[0].pieces[0],
    trays: FIRST_TRAYS,
    drawer: null,
    remark: null,
    isUntouched: true,
  }));
  const camera = createCamera(sizeOf(first));
  const feedback = createFeedback(outputs, remark);
  /** What only the canvas shows. The cursor is where keys and gamepads work, and `hover` where a mouse is. */
  const marks = {
    cursor: placeOfFirst(first, LAMP),
    hover: null as Cell | null,
    trail: null as Trail | null,
  };
  marks.cursor = {
    column: Math.min(marks.cursor.column + 2, sizeOf(first).columns - 1),
    row: marks.cursor.row,
  };
  let press: { stroke: Stroke; tool: Tool; at: Cell; hasMoved: boolean } | null = null;
  let used: readonly Piece[] = [];

  const kept = () => store.getState().history.plan;
  const plan = () => press?.stroke.plan ?? kept();

  function remark(said: Remark): void {
    store.setState({ remark: { ...said } });
    outputs.announce(outputs.words()(said.message));
  }

  function keep(history: History): void {
    const [before, after] = [sizeOf(kept()), sizeOf(history.plan)];
    if (history === store.getState().history) return;
    if (outcomeOf(history.plan).room.players > outcomeOf(kept()).room.players) remark(REMARKS.forTwo);
    store.setState({ history });
    if (before.rows !== after.rows) marks.trail = null;
    marks.cursor = {
      column: Math.min(marks.cursor.column, after.columns - 1),
      row: Math.max(marks.cursor.row + after.rows - before.rows, 0),
    };
    if (before.rows !== after.rows || before.columns !== after.columns) camera.reshape(after);
    onChange(history.plan);
  }

  function bringToHand(piece: Piece): void {
    store.setState({ trays: withPiece(store.getState().trays, piece, used) });
  }

  function lift(): void {
    if (!press) return;
    const { stroke, tool, hasMoved } = press;
    press = null;
    keep(advance(store.getState().history, stroke.plan));
    feedback.finish(stroke, hasMoved);
    // A gate that has just been painted has its hook handed to it.
    const need = outcomeOf(kept()).needs.find((each) => pieceFor(symbolAt(kept(), each)) === tool);
    const remedy = need && pieceFor(wishOf(need).remedy);
    if (remedy) bringToHand(remedy);
    const isSignTapped = stroke.kind === 'carrying' ? !hasMoved : stroke.kind === 'placing';
    if (stroke.held && isSignTapped && symbolAt(stroke.plan, stroke.held) === SIGN)
      store.setState({ drawer: { of: 'words', sign: stroke.held } });
  }

  /** Makes one step of the history. Returns whether anything changed. */
  function edit(change: (plan: Plan) => Plan): boolean {
    lift();
    const before = kept();
    keep(advance(store.getState().history, change(before)));
    return kept() !== before;
  }

  function retrace(step: typeof undo, deed: 'undone' | 'redone'): void {
    lift();
    const before = kept();
    keep(step(store.getState().history));
    outputs.speaker.play(WORKSHOP_SOUNDS[kept() === before ? 'refused' : deed]);
    if (kept() === before) return;
    outputs.announce(outputs.words()(`maker.announcements.${deed}`));
    // Or it would seem to have done nothing.
    const places =
      before.pages.length === kept().pages.length ? changesBetween(before, kept()).map(middleOf) : [];
    if (places[0] && !places.some((place) => contains(camera.seen(), place))) camera.reveal(places[0], 4);
  }

  return {
    store,
    camera,
    marks,
    outputs,
    shakes: feedback.shakes,
    /** With the stroke that is being made. */
    plan,
    stroke: () => press?.stroke,
    newTrail: () => (marks.trail = createTrail()),
    remark,
    edit,
    lift,

    /** Begins a stroke. Returns false if there is none to make here, so that the press may slide the room. */
    press(cell: Cell, tool = store.getState().tool): boolean {
      lift();
      store.setState({ isUntouched: false, remark: null });
      if (typeof tool !== 'string') used = [...used.filter((each) => each !== tool), tool];
      const stroke = strokeAt(kept(), tool, cell);
      if (!stroke) return false;
      press = { stroke, tool, at: cell, hasMoved: false };
      feedback.begin(kept(), stroke, tool, cell);
      return true;
    },

    drag(cell: Cell): void {
      if (!press || isSameCell(cell, press.at)) return;
      const before = press.stroke.plan;
      press = { ...press, stroke: press.stroke.moveTo(cell), at: cell, hasMoved: true };
      feedback.carryOn(before, press.stroke, press.tool, cell);
    },

    /** Takes back the stroke that is being made, which was not meant. */
    cancel(): void {
      press = null;
    },

    undo: () => retrace(undo, 'undone'),
    redo: () => retrace(redo, 'redone'),

    choose(tool: Tool, { isFromBox = false } = {}): void {
      if (isFromBox && typeof tool !== 'string') {
        bringToHand(tool);
        remark(introductionOf(tool));
      }
      store.setState({ tool, drawer: null });
      outputs.speaker.play(typeof tool === 'string' ? WORKSHOP_SOUNDS.lifted : tool.sound);
    },

    open: (drawer: Drawer | null) => store.setState({ drawer }),

    addPage(join: Join): void {
      if (!edit((each) => addPage(each, join))) return remark(REMARKS.fullOfPages);
      outputs.speaker.play(WORKSHOP_SOUNDS.grew);
      outputs.announce(outputs.words()('maker.announcements.pageAdded', { pages: kept().pages.length }));
      camera.reveal(middleOf(placeOfFirst(kept(), WAY_OUT)), join === 'across' ? 2 : 4);
    },

    removePage(): void {
      outputs.speaker.play(WORKSHOP_SOUNDS[edit(removePage) ? 'shrank' : 'refused']);
      outputs.announce(outputs.words()('maker.announcements.pageRemoved', { pages: kept().pages.length }));
    },
  };
}
