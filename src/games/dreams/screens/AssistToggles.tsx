import heart from '../../../shell/art/heart.svg';
import type { SaveHandle } from '../../../shell/saves/use-save-at.ts';
import { Toggle } from '../../../shell/ui/Toggle.tsx';
import { CLOUD_ICON } from '../art/characters/index.ts';
import type { Assists } from '../rules/state.ts';
import { useDreamsWords } from '../words/index.ts';

export function AssistToggles({
  assists: { data, update },
  isRace,
}: {
  assists: SaveHandle<Assists>;
  isRace?: boolean;
}) {
  const t = useDreamsWords();
  return (
    <fieldset className="dda-assists">
      <legend>{t(isRace ? 'pause.assistsInRace' : 'pause.assists')}</legend>
      <Toggle
        isOn={data.endlessClouds}
        onChange={(endlessClouds) => update((rest) => ({ ...rest, endlessClouds }))}
      >
        <img src={CLOUD_ICON} alt="" /> <span>{t('pause.endlessClouds')}</span>
      </Toggle>
      <Toggle isOn={data.noDamage} onChange={(noDamage) => update((rest) => ({ ...rest, noDamage }))}>
        <img src={heart} alt="" /> <span>{t('pause.noDamage')}</span>
      </Toggle>
    </fieldset>
  );
}
