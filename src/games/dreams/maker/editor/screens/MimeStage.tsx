import type { CSSProperties } from 'react';
import type { Mime, Pose } from '../mimes.ts';

/** For the keyframes in notes.css. */
function styleOf(poses: readonly Pose[]): CSSProperties {
  return Object.fromEntries(
    poses.flatMap(({ x, y, size, degrees, opacity }, beat) => [
      [`--pose-${beat}`, `translate(${x * 100}%, ${y * 100}%) rotate(${degrees}deg) scale(${size})`],
      [`--opacity-${beat}`, opacity],
    ]),
  );
}

export function MimeStage({ mime }: { mime: Mime }) {
  return (
    <span className="dda-mime">
      {mime.map(({ picture, poses }, index) => (
        <img key={index} src={picture} alt="" style={styleOf(poses)} />
      ))}
    </span>
  );
}
