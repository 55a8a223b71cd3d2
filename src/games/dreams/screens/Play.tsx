import { useShell } from '../../../shell/mount/store.ts';
import { GameCanvas } from '../../../shell/play/GameCanvas.tsx';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import type { DreamRun } from '../run.ts';
import { Outfits } from '../wardrobe/Outfits.tsx';
import { useDreamsWords } from '../words/index.ts';
import { ClearArea } from './ClearArea.tsx';
import { HintLine } from './HintLine.tsx';
import { Hud } from './Hud.tsx';
import { PlaceName } from './PlaceName.tsx';
import { ShowMe } from './ShowMe.tsx';
import { SideButton } from './SideButton.tsx';
import { Thumbs } from './Thumbs.tsx';
import { useThumbSeats } from './use-thumb-seats.ts';
import captionsCss from './captions.css?inline';
import hudCss from './hud.css?inline';
import playCss from './play.css?inline';
import showMeCss from './show-me.css?inline';
import sideButtonCss from './side-button.css?inline';
import thumbsCss from './thumbs.css?inline';
import twoCss from './two.css?inline';

const CSS = playCss + hudCss + captionsCss + thumbsCss + twoCss + sideButtonCss + showMeCss;

/** By how many play by touch. */
const THUMB_CLASSES = ['', 'dda-by-thumbs', 'dda-by-four-thumbs'];

interface PlayProps {
  run: DreamRun;
  isOver: boolean;
  /** A made room's name. The game's own are in the catalogue. */
  title?: string | undefined;
  /** For a race, which can be begun again at a touch. */
  onRestart?: (() => void) | undefined;
}

export function Play({ run, isOver, title, onRestart }: PlayProps) {
  const t = useDreamsWords();
  const { seats } = useShell();
  const thumbSeats = useThumbSeats();
  // Upright, there is a set on the quilt even while nobody is using it.
  const sets =
    thumbSeats.length > 0
      ? thumbSeats
      : [
          Math.max(
            seats.findIndex(({ hasTouch }) => hasTouch),
            0,
          ),
        ];
  const classes = [
    'dda-dream',
    seats.length > 1 && 'dda-for-two',
    onRestart && 'dda-racing',
    THUMB_CLASSES[thumbSeats.length],
  ];

  return (
    <ScreenLayer label={t('play.label')} className={classes.filter(Boolean).join(' ')}>
      <Styles name="dreams-play">{CSS}</Styles>
      <div className="dda-dream-window">
        {/* First, so that the camera hears of a new size before the canvas repaints. */}
        <ClearArea onLayout={run.fit} />
        <GameCanvas scene={run} isHidden={isOver} action="swing" />
      </div>
      {run.guide && <ShowMe guide={run.guide} />}
      {onRestart && (
        <SideButton hotkey="r" label={t('race.restart')} onPress={onRestart}>
          <Icon name="restart" />
        </SideButton>
      )}
      <Hud run={run} />
      <PlaceName run={run} title={title} />
      <HintLine run={run} />
      <Outfits run={run} />
      {sets.map((seat) => (
        <Thumbs key={seat} run={run} seat={seat} isMarked={sets.length > 1} />
      ))}
    </ScreenLayer>
  );
}
