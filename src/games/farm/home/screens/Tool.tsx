import type { ComponentProps } from 'react';
import { Button } from '../../../../shell/ui/Button.tsx';
import { Prompt } from '../../../../shell/ui/Prompt.tsx';
import { useIsSteering } from './steering.ts';

interface ToolProps extends ComponentProps<typeof Button> {
  label: string;
  picture?: string;
  /** The game's action whose key presses it. */
  shortcut?: string;
}

/** A button over the garden: a picture, with its word under it where there is room. */
export function Tool({ label, picture, shortcut, children, ...rest }: ToolProps) {
  const isSteering = useIsSteering();
  return (
    <Button className="dda-round dda-home-tool" aria-label={label} data-shortcut={shortcut} {...rest}>
      {picture && <img src={picture} alt="" />}
      {children}
      <span className="dda-home-word">{label}</span>
      {shortcut && isSteering && <Prompt action={shortcut} />}
    </Button>
  );
}
