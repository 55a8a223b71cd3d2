import heart from '../../../shell/art/heart.svg';
import type { SaveHandle } from '../../../shell/saves/use-save-at.ts';
import { Toggle } from '../../../shell/ui/Toggle.tsx';
import { CLOUD_ICON } from '../art/characters/index.ts';
import type { Assists } from '../rules/state.ts';

export function AssistToggles({
  assists: { data, update },
  isRace,
}: {
  assists: SaveHandle<Assists>;
  isRace?: boolean;
}) {
  return (
    <fieldset className="dda-assists">
      <legend>
        {isRace
          ? 'With a helping hoof, a race is just for fun.'
          : 'Want a helping hoof? Every key and star still counts.'}
      </legend>
      <Toggle
        isOn={data.endlessClouds}
        onChange={(endlessClouds) => update((rest) => ({ ...rest, endlessClouds }))}
      >
        <img src={CLOUD_ICON} alt="" /> Endless clouds
      </Toggle>
      <Toggle isOn={data.noDamage} onChange={(noDamage) => update((rest) => ({ ...rest, noDamage }))}>
        <img src={heart} alt="" /> No damage
      </Toggle>
    </fieldset>
  );
}
