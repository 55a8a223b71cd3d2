import type { ReactNode } from 'react';
import { Styles } from '../../../shell/ui/Styles.tsx';
import css from './occasion.css?inline';

/** Stands beside the basket on the instructions, to show what is special about a run. */
export function Occasion({ className, children }: { className: string; children: ReactNode }) {
  return (
    <div className={`dda-occasion ${className}`}>
      <Styles name="basket-occasion">{css}</Styles>
      {children}
    </div>
  );
}
