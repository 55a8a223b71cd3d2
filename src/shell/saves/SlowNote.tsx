/** Marks a best that was made with the game slowed down. */
export function SlowNote({ speed }: { speed: number }) {
  return speed < 1 && <small className="dda-slow">{` at ${Math.round(speed * 100)}% speed`}</small>;
}
