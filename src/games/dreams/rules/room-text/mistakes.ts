/** A room may be a stranger's. Within these, it is quick to read and light enough to play. */
export const LIMITS = {
  characters: 100_000,
  /** Tiles across the whole room, and tiles down it. */
  side: 1000,
  sections: 40,
  /** Everything that is not a tile: checkpoints, stars, nightmares, doors and the rest. */
  things: 500,
  /** Characters in a name or an id. */
  name: 60,
};

/** Few and plain, so that each can be shown as a picture. */
export type MistakeKind =
  | 'tooBig'
  | 'empty'
  /** A line that is no setting, or is one in the wrong place or for the second time. */
  | 'strayLine'
  | 'wrongWord'
  /** A word for a sign, a star or a door that is not in the grid. */
  | 'spareWord'
  | 'sameId'
  | 'unknownSymbol'
  | 'unevenRow'
  | 'unevenSection'
  | 'noCheckpoint'
  | 'checkpointsTooClose'
  | 'oneTooMany'
  | 'noGround'
  | 'noHeadroom'
  | 'noTrack'
  | 'blankSign'
  | 'doorToNowhere'
  | 'crampedLair';

/** A place in the text. Both count from 1, as an editor does. */
export interface Position {
  line: number;
  column: number;
}

export interface Mistake extends Position {
  kind: MistakeKind;
  words: string;
}

/** Notes a mistake. Reading goes on, so that all of them are found. */
export type Report = (at: Position, kind: MistakeKind, words: string) => void;

export const START: Position = { line: 1, column: 1 };
