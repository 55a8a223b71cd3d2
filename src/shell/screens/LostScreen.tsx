import type { ReactNode } from 'react';
import lostCloud from '../art/lost-cloud.svg';
import { Title } from '../ui/Title.tsx';
import { ScreenLayer } from './ScreenLayer.tsx';

interface LostScreenProps {
  title: string;
  message: string;
  /** The way out. */
  children: ReactNode;
}

/** Says kindly that something is amiss. */
export function LostScreen({ title, message, children }: LostScreenProps) {
  return (
    <ScreenLayer label={title} className="dda-centred">
      <div className="dda-panel dda-lost">
        <Title>{title}</Title>
        <img src={lostCloud} alt="" />
        <p role="alert">{message}</p>
        {children}
      </div>
    </ScreenLayer>
  );
}
