import type { ComponentProps } from 'react';
import { Button } from '../ui/Button.tsx';

interface TileProps extends ComponentProps<typeof Button> {
  picture: string;
  /** A small picture on its corner. */
  badge?: string | undefined;
  children: string;
}

/** A button that is mostly a picture. */
export function Tile({ picture, badge, children, ...rest }: TileProps) {
  return (
    <Button className="dda-button dda-tile" {...rest}>
      <img src={picture} alt="" />
      {badge && <img className="dda-tile-badge" src={badge} alt="" />}
      <span>{children}</span>
    </Button>
  );
}
