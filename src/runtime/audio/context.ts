// Browsers limit how many audio contexts a page may have, so every game shares one.
let shared: AudioContext | undefined;
const listeners = new Set<() => void>();

function createContext(): AudioContext {
  const context = new AudioContext();
  // After another app, iOS can leave a context "running" and silent, until it is suspended and resumed.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || context.state !== 'running') return;
    context.suspend().catch(leaveForNextGesture);
    context.resume().catch(leaveForNextGesture);
  });
  return context;
}

/**
 * Call during a gesture, the only time that a browser lets sound start. `onStateChange` hears when it
 * really has, and when it is interrupted. Returns null where Web Audio is missing or forbidden.
 */
export function wakeContext(onStateChange: () => void): AudioContext | null {
  try {
    shared ??= createContext();
  } catch {
    return null;
  }
  listeners.add(onStateChange);
  shared.addEventListener('statechange', onStateChange);
  // Even if it says "running": a suspend may be on its way.
  shared.resume().catch(leaveForNextGesture);
  return shared;
}

/** The last one to leave lets the audio hardware sleep. */
export function leaveContext(onStateChange: () => void): void {
  if (!shared || !listeners.delete(onStateChange)) return;
  shared.removeEventListener('statechange', onStateChange);
  if (listeners.size === 0) shared.suspend().catch(leaveForNextGesture);
}

function leaveForNextGesture(): void {}
