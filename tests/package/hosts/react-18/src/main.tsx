// oxlint-disable-next-line import/no-unassigned-import
import 'daydream-arcade/element';
import { StrictMode, useEffect, useRef, useState, version } from 'react';
import { createRoot } from 'react-dom/client';

function Lesson() {
  const ref = useRef<HTMLElement>(null);
  const [starts, setStarts] = useState(0);
  const [isPaused, setIsPaused] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    ref.current?.addEventListener('start', () => setStarts((count) => count + 1), listening);
    return () => listening.abort();
  }, []);

  return (
    <main ref={ref}>
      <h1>
        React {version}, started {starts}
      </h1>
      <button onMouseDown={(event) => event.preventDefault()} onClick={() => setIsPaused(!isPaused)}>
        Hold
      </button>
      {location.pathname === '/basket' && <basket-adventures default-theme="witch" paused={isPaused} />}
      {location.pathname === '/farm' && <flower-farm seed={1} paused={isPaused} />}
      {location.pathname === '/dreams' && <in-your-dreams storage-key="" paused={isPaused} />}
    </main>
  );
}

createRoot(document.getElementById('host') ?? document.body).render(
  <StrictMode>
    <Lesson />
  </StrictMode>,
);
