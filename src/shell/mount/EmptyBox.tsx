import type { GameProps } from './props.ts';

/** A game's own height, as in `base.css`: 16:9, or 568 px when narrower than 560. Padding can follow a width. */
const SPACE = { paddingTop: 'max(56.25%, min(568px, (560px - 100%) * 1000))' };

/** Holds a game's place, so that the host's page does not jump when it appears. */
export function EmptyBox({ props }: { props: GameProps<never> }) {
  return (
    <div className={props.className} style={{ width: '100%', overflow: 'hidden', ...props.style }} aria-busy>
      <div style={SPACE} />
    </div>
  );
}
