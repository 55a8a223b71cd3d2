import { useId, type ReactNode } from 'react';

interface FigureProps {
  viewBox: string;
  className: string;
  /** Just its shape, filled with the `--shadow` colour of the styles around it. */
  isShadow: boolean;
  children: ReactNode;
}

/** A picture for menus, which may still be a secret. */
export function Figure({ isShadow, children, ...frame }: FigureProps) {
  const shadowId = useId();
  return (
    <svg {...frame} aria-hidden>
      {isShadow && (
        <filter id={shadowId}>
          <feFlood style={{ floodColor: 'var(--shadow)' }} />
          <feComposite in2="SourceAlpha" operator="in" />
        </filter>
      )}
      <g filter={isShadow ? `url(#${shadowId})` : undefined}>{children}</g>
    </svg>
  );
}
