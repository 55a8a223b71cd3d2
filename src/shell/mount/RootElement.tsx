import { useEffect, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { watchSize } from '../../runtime/dom.ts';
import { addFont } from '../../runtime/font.ts';
import type { Direction } from '../../runtime/input/gamepad.ts';
import { isLive, usePlayStatus } from '../play/play-status.ts';
import { SHELL_CSS } from '../styles/index.ts';
import { MENU_SOUNDS } from '../ui/sounds.ts';
import { Styles } from '../ui/Styles.tsx';
import { useGameWords } from '../words/use-game-words.ts';
import { Announcer } from './Announcer.tsx';
import {
  isDeaf,
  isDirection,
  navigate,
  pressFocused,
  pressShortcut,
  type MenuCommand,
} from './menu-input.ts';
import { useShell, useShellState } from './store.ts';
import { useRootInput } from './use-root-input.ts';

/** The values of `data-screen`. */
export type ScreenName =
  | 'menu'
  | 'instructions'
  | 'story'
  | 'playing'
  | 'paused'
  | 'shop'
  | 'results'
  | 'maker'
  | 'map'
  | 'home'
  | 'error';

/** On these, hands are still on the keys that play. */
const IN_A_RUN = new Set<ScreenName | undefined>(['playing', 'paused', 'shop', 'results']);

interface RootElementProps {
  screen?: ScreenName;
  /** Buttons for the top right corner. */
  tools?: ReactNode;
  /** Returns whether there was anything to do. */
  onCommand?: (command: 'back' | 'pause' | 'escape') => boolean;
  children: ReactNode;
}

/** The root element: it sets the game's size and styles, and lets every device work the screens inside. */
export function RootElement({ screen, tools, onCommand, children }: RootElementProps) {
  const { store, speaker, props, game, isMotionReduced } = useShell();
  const { language } = useGameWords();
  const device = useShellState((state) => state.device);
  const status = usePlayStatus();
  const rootRef = useRef<HTMLDivElement>(null);

  useRootInput(rootRef, (command: MenuCommand) => {
    const root = rootRef.current;
    if (!root) return false;
    if (command === 'back' || command === 'escape') return goBack(root, command);
    if (command === 'confirm') pressFocused(root);
    else if (isDirection(command)) move(root, command);
    else onCommand?.(command);
    return true;
  });

  function move(root: HTMLElement, direction: Direction) {
    if (isLive(status) || isDeaf(root)) return;
    if (navigate(root, direction, !IN_A_RUN.has(screen))) speaker.play(MENU_SOUNDS.move);
  }

  /** The top screen's own way back comes first, and the way out of the game last. Returns whether there was any. */
  function goBack(root: HTMLElement, command: 'back' | 'escape'): boolean {
    if (screen === 'results' && isDeaf(root)) return true;
    if (pressShortcut(root, 'back') || onCommand?.(command)) return true;
    return IN_A_RUN.has(screen) || pressShortcut(root, 'leave');
  }

  useEffect(() => {
    if (rootRef.current) addFont(rootRef.current);
  }, []);

  useLayoutEffect(() => {
    const root = rootRef.current;
    if (!root) return undefined;
    const measure = () => store.setState({ size: { width: root.clientWidth, height: root.clientHeight } });
    // A quick press can start a run before the observer's first report, and a run keeps the shape it began in.
    measure();
    return watchSize(root, measure);
  }, [store]);

  // A clicked corner button must not keep the focus, or Space would press it again.
  function leaveFocusAlone(event: MouseEvent) {
    if (store.getState().hasFocus) event.preventDefault();
  }

  return (
    <div
      ref={rootRef}
      className={['dda', props.className].filter(Boolean).join(' ')}
      style={props.style}
      lang={language}
      data-game={game?.id}
      data-reduced-motion={isMotionReduced || undefined}
      data-screen={screen}
      data-device={device}
    >
      <Styles name="shell">{SHELL_CSS}</Styles>
      <div className="dda-default-height" />
      <div className="dda-container">
        <div className="dda-stage">
          {children}
          <Announcer />
          <div className="dda-corners" role="presentation" onMouseDown={leaveFocusAlone}>
            <div>{tools}</div>
            <div className="dda-host-corner">{props.corner}</div>
          </div>
        </div>
      </div>
    </div>
  );
}
