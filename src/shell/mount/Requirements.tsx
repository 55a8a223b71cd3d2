import { useLayoutEffect, version } from 'react';

/** Throws, with words for `BareError`, where a game cannot so much as show its own error screen. */
export function Requirements() {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major * 100 + minor < 1902)
    throw new Error(`it needs React 19.2 or newer, not ${version}. Use daydream-arcade/element instead.`);

  useLayoutEffect(() => {
    if (!CSS.supports('container-type', 'size'))
      throw new Error('it needs Safari 16, Chrome 105 or Firefox 110, or newer.');
  }, []);
  return null;
}
