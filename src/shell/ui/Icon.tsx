/** Stroked paths on a 24-unit square; `fill` is the part that is also filled. */
const ICONS = {
  play: { fill: 'M8 5l11 7-11 7z' },
  skip: { line: 'M20.5 6v12', fill: 'M3.5 7l5.5 5-5.5 5zM11.5 7l5.5 5-5.5 5z' },
  pause: { fill: 'M6.5 5.5h2v13h-2zM15.5 5.5h2v13h-2z' },
  restart: { line: 'M19 14a7.3 7.3 0 1 1-3-8', fill: 'M19 4v5h-5z' },
  undo: { line: 'M8 9h7a5 5 0 0 1 0 10H9', fill: 'M3.5 9 8 5v8z' },
  unsaved: { line: 'M12 4v8M12 16.5v.1M4 15v6h16v-6' },
  leave: { line: 'M11 4H4v16h7M10 12h10M16.5 8l4 4-4 4' },
  cards: { fill: 'M5 5h4v4H5zM15 5h4v4h-4zM5 15h4v4H5zM15 15h4v4h-4z' },
  home: { line: 'M3.5 11.5 12 4l8.5 7.5', fill: 'M6.5 10 12 5l5.5 5v9.5h-2v-6h-7v6h-2z' },
  sound: { line: 'M15.5 9.5q1.5 2.5 0 5M19 6.5q4 5.5 0 11', fill: 'M3 10h3l5-4v12l-5-4H3z' },
  music: { line: 'M9 17V6l10-2v11', fill: 'M9 17a2 2 0 1 0 0 .1zM19 15a2 2 0 1 0 0 .1z' },
  grow: { line: 'M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15' },
  shrink: { line: 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4' },
  shield: { fill: 'M12 3.5q3 2.5 7 2.5 1 11-7 14.5Q4 17 5 6q4 0 7-2.5z' },
  clock: { line: 'M12 4.5a8.5 8.5 0 1 0 .1 0zM12 9v4l2.5 2M10 1.5h4' },
  tick: { line: 'M5 13l5 5 9-11' },
  left: { line: 'M19 12H5M11 6l-6 6 6 6' },
  up: { line: 'M12 19V5M6 11l6-6 6 6' },
  down: { line: 'M12 5v14M6 13l6 6 6-6' },
  sliders: { line: 'M4 7.5h16M4 16.5h16', fill: 'M9 5.5a2 2 0 1 0 .1 0zM15 14.5a2 2 0 1 0 .1 0z' },
  save: { line: 'M12 4v10M7.5 10l4.5 4.5 4.5-4.5M5 20h14' },
  right: { line: 'M5 12h14M13 6l6 6-6 6' },
  finger: { fill: 'M10.5 14V3.5h.5V11l7.5 2v4l-2 4h-6L5 14.5l5.5 2z' },
  gamepad: {
    line: 'M7 6h10c5 0 7 13 2.5 13-2 0-2.5-3-4.5-3H9c-2 0-2.5 3-4.5 3C0 19 2 6 7 6zM8 11h.1M16 11h.1',
  },
} satisfies Record<string, Shapes>;

interface Shapes {
  line?: string;
  fill?: string;
}

export type IconName = keyof typeof ICONS;

/** Without a `label` it is decoration, which screen readers skip. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  const { line, fill }: Shapes = ICONS[name];
  return (
    <svg className="dda-icon" viewBox="0 0 24 24" aria-label={label} aria-hidden={!label}>
      {line && <path d={line} fill="none" />}
      {fill && <path d={fill} />}
    </svg>
  );
}
