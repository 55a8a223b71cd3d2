import heart from '../../../../shell/art/heart.svg';
import { useShell } from '../../../../shell/mount/store.ts';
import { useSave } from '../../../../shell/saves/use-save.ts';
import plane from '../../../../shell/share/art/plane.svg';
import { Icon } from '../../../../shell/ui/Icon.tsx';
import { Toggle } from '../../../../shell/ui/Toggle.tsx';
import { CLOUD_ICON } from '../../art/characters/index.ts';
import pj from '../../art/characters/pj-portrait.svg';
import { THINGS } from '../../art/things/index.ts';
import { ASSISTS } from '../../save.ts';
import { useMakerWords } from '../../words/maker.ts';

/** What has to happen before a room can be sent, in pictures, with a switch for each helper that is in the way. */
export function FinishFirst({ onSwitch }: { onSwitch: () => void }) {
  const t = useMakerWords();
  const { settings, seats } = useShell();
  const assists = useSave(ASSISTS);
  const { endlessClouds, noDamage } = assists.data;
  const hasAssists = seats.some(({ isGentle }) => !isGentle);
  const helpers = [
    {
      label: t('maker.sending.helpers.endlessClouds'),
      picture: <img src={CLOUD_ICON} alt="" />,
      isOn: hasAssists && endlessClouds,
      switchOff: () => assists.update((rest) => ({ ...rest, endlessClouds: false })),
    },
    {
      label: t('maker.sending.helpers.noDamage'),
      picture: <img src={heart} alt="" />,
      isOn: hasAssists && noDamage,
      switchOff: () => assists.update((rest) => ({ ...rest, noDamage: false })),
    },
    {
      label: t('maker.sending.helpers.slow'),
      picture: <Icon name="clock" />,
      isOn: settings.data.speed < 1,
      switchOff: () => settings.update((rest) => ({ ...rest, speed: 1 })),
    },
  ];
  // One at a time, which fits the smallest screen.
  const helper = helpers.find(({ isOn }) => isOn);

  return (
    <>
      <span className="dda-steps">
        <img src={pj} alt="" />
        <Icon name="right" />
        <img src={THINGS.doorCastles} alt="" />
        <Icon name="right" />
        <img src={plane} alt="" />
      </span>
      {helper && (
        <Toggle
          isOn
          onChange={() => {
            helper.switchOff();
            onSwitch();
          }}
        >
          {helper.picture}
          <span>{helper.label}</span>
        </Toggle>
      )}
    </>
  );
}
