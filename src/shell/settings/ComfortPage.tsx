import type { CSSProperties } from 'react';
import { isAppleTouchDevice } from '../../runtime/apple.ts';
import type { Volumes } from '../../runtime/audio/mixer.ts';
import { useShell } from '../mount/store.ts';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { MENU_SOUNDS } from '../ui/sounds.ts';
import { Toggle } from '../ui/Toggle.tsx';
import { useHasVoice } from '../ui/use-has-voice.ts';
import { useShellWords } from '../words/index.ts';
import bell from './art/bell.svg';
import feather from './art/feather.svg';
import hare from './art/hare.svg';
import songbird from './art/songbird.svg';
import storybook from './art/storybook.svg';
import tortoise from './art/tortoise.svg';
import type { Settings } from './format.ts';

export function ComfortPage() {
  const t = useShellWords();
  const { speaker, settings, volumes, isMotionReduced, readsAloud } = useShell();
  const hasVoice = useHasVoice();
  const { music, effects } = volumes.data;
  const set = (change: Partial<Settings>) => settings.update((current) => ({ ...current, ...change }));
  const setVolume = (change: Partial<Volumes>) => volumes.update((current) => ({ ...current, ...change }));

  function setReadAloud(readAloud: boolean) {
    set({ readAloud });
    if (readAloud) speaker.say(t('comfort.willRead'));
  }

  function setEffects(volume: number) {
    setVolume({ effects: volume });
    speaker.play(MENU_SOUNDS.press);
  }

  // The sliders are in one column, because left and right belong to them and cannot move between them.
  return (
    <div className="dda-settings-page dda-comfort">
      <Slider
        label={t('comfort.music')}
        icon="music"
        knob={songbird}
        value={music}
        onChange={(volume) => setVolume({ music: volume })}
      />
      <Slider label={t('comfort.effects')} icon="sound" knob={bell} value={effects} onChange={setEffects} />
      {isAppleTouchDevice() && <p className="dda-silent-note">{t('comfort.silentMode')}</p>}
      <Slider
        label={t('comfort.speed')}
        icon="clock"
        knob={settings.data.speed < 1 ? tortoise : hare}
        min={50}
        value={settings.data.speed}
        onChange={(share) => set({ speed: share })}
      />
      <div className="dda-switches">
        <Toggle isOn={isMotionReduced} onChange={(reducedMotion) => set({ reducedMotion })}>
          <img src={feather} alt="" />
          <span>{t('comfort.reduceMotion')}</span>
        </Toggle>
        {hasVoice && (
          <Toggle isOn={readsAloud} onChange={setReadAloud}>
            <img src={storybook} alt="" />
            <span>{t('comfort.readAloud')}</span>
          </Toggle>
        )}
      </div>
    </div>
  );
}

interface SliderProps {
  label: string;
  icon: IconName;
  /** The picture of whoever rides it. */
  knob: string;
  /** As a percentage. */
  min?: number;
  /** From 0 to 1. */
  value: number;
  onChange: (value: number) => void;
}

function Slider({ label, icon, knob, min = 0, value, onChange }: SliderProps) {
  const t = useShellWords();
  const percent = Math.round(value * 100);
  const filled = (100 * (percent - min)) / (100 - min);
  return (
    <label className="dda-slider">
      <Icon name={icon} />
      <span>{label}</span>
      <span aria-hidden>{percent === 0 ? t('common.off') : t('comfort.percent', { share: value })}</span>
      <span className="dda-candy" style={{ '--filled': `${filled}%` } as CSSProperties}>
        <img src={knob} alt="" />
        <input
          type="range"
          min={min}
          step={10}
          value={percent}
          onChange={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
        />
      </span>
    </label>
  );
}
