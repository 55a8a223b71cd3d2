import { Activity, StrictMode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { FlowerFarm } from '../../../src/games/farm/index.tsx';

const { searchParams } = new URL(location.href);
window.starts = 0;
const game = (
  <FlowerFarm
    seed={1}
    storageKey={null}
    nonce={searchParams.get('nonce') ?? undefined}
    onStart={() => (window.starts += 1)}
  />
);

/** Closes as MUI's dialog does: on any Esc that bubbles up to it. */
function Bubbling() {
  const [isOpen, setIsOpen] = useState(true);
  const close = (event) => event.key === 'Escape' && setIsOpen(false);
  return (
    isOpen && (
      <div role="presentation" onKeyDown={close}>
        {game}
      </div>
    )
  );
}

/** Closes as Radix's dialog does: on an Esc that nothing has prevented on its way down to the document. */
function Capturing() {
  const [isOpen, setIsOpen] = useState(true);
  useEffect(() => {
    const close = (event) => event.key === 'Escape' && !event.defaultPrevented && setIsOpen(false);
    document.addEventListener('keydown', close, true);
    return () => document.removeEventListener('keydown', close, true);
  }, []);
  return isOpen && game;
}

function Native() {
  return (
    <dialog ref={(dialog) => dialog?.showModal()} style={{ width: 560 }}>
      {game}
    </dialog>
  );
}

function Hiding() {
  const [mode, setMode] = useState('visible');
  useEffect(() => void (window.setMode = setMode), []);
  return <Activity mode={mode}>{game}</Activity>;
}

function Framed() {
  const [body, setBody] = useState(null);
  return (
    <>
      {/* oxlint-disable-next-line react/iframe-missing-sandbox -- it holds this page's own elements */}
      <iframe
        title="Game"
        width={600}
        height={340}
        srcDoc="<!doctype html>"
        onLoad={(event) => setBody(event.target.contentDocument.body)}
      />
      {body && createPortal(game, body)}
    </>
  );
}

const shadow = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
const Shadowed = () => createPortal(game, shadow);
const Plain = () => game;

const Host = { Bubbling, Capturing, Native, Hiding, Framed, Shadowed, Plain }[searchParams.get('host')];
createRoot(document.querySelector('#host')).render(
  <StrictMode>
    <Host />
  </StrictMode>,
);
