import { useMemo } from 'react';
import { encode } from 'uqr';

/** The margin that scanners ask for, in modules. */
const QUIET = 4;

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const code = encode(text, { ecc: 'L', boostEcc: true, border: QUIET });
    const squares = code.data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size: code.size, path: squares.join('') };
  }, [text]);

  return (
    <svg className="dda-qr" viewBox={`0 0 ${size} ${size}`} aria-hidden>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#1f1440" />
    </svg>
  );
}
