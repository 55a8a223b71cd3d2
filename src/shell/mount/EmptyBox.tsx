import type { GameProps } from './props.ts';

export function EmptyBox({ props }: { props: GameProps<never> }) {
  return <div className={props.className} style={props.style} aria-busy />;
}
