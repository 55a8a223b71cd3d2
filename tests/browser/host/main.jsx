import { BasketAdventures } from 'daydream-arcade/basket';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

// It imports the built package by name, as a host would.
createRoot(document.querySelector('#host')).render(
  <StrictMode>
    <input aria-label="Comment" />
    <BasketAdventures defaultTheme="witch" seed={1} style={{ width: 640 }} />
    <BasketAdventures defaultTheme="witch" seed={1} style={{ width: 640 }} storageKey={null} />
    <div style={{ height: 2000 }} />
  </StrictMode>,
);
