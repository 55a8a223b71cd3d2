import type { Look } from '../../../rules/room/room.ts';
import { GROUNDS } from '../../../view/ground/grounds.ts';
import { GROUND } from '../../plan/symbols.ts';
import type { Piece } from '../piece.ts';

const HEM =
  'M-21-12q0-7 7-7h28q7 0 7 7v4a5.25 5.25 0 0 1-10.5 0A5.25 5.25 0 0 1 0-8a5.25 5.25 0 0 1-10.5 0A5.25 5.25 0 0 1-21-8Z';

/** Ground and shelves are in the colours that the look will paint them in. */
export function PiecePicture({ piece, look }: { piece: Piece; look: Look }) {
  if (piece.symbol !== GROUND && piece.symbol !== '=')
    return <img src={piece.picture} alt="" data-padded={piece.isPadded} />;
  const { trim, edging, shelf } = GROUNDS[look];
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden>
      <g stroke="#33224a" strokeWidth={2.6} strokeLinejoin="round" strokeLinecap="round">
        {piece.symbol === GROUND ? (
          <>
            <path d="M-19-12h38v22q0 9-9 9h-20q-9 0-9-9Z" fill={edging?.base ?? trim.accent} />
            <path
              d="M-13 2v7q0 4 4 4H9q4 0 4-4V2"
              fill="none"
              stroke={edging?.light ?? trim.light}
              strokeWidth={1.8}
              strokeDasharray="2.5 4"
            />
            <path d={HEM} fill={trim.base} />
            <path d="M-15-14H2" stroke={trim.light} />
          </>
        ) : (
          <>
            <path d="M-15 0v11L-6 0M15 0v11L6 0" fill={shelf.bracket} />
            <rect x={-22} y={-10} width={44} height={11} rx={5.5} fill={shelf.base} />
            <path d="m-13-3 2-3m7 3 2-3m7 3 2-3m7 3 2-3" stroke={shelf.stripe} />
          </>
        )}
      </g>
    </svg>
  );
}
