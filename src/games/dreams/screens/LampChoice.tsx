import { Fragment, useMemo, type CSSProperties, type ReactNode } from 'react';
import { ScreenLayer } from '../../../shell/screens/ScreenLayer.tsx';
import { Button } from '../../../shell/ui/Button.tsx';
import { Icon } from '../../../shell/ui/Icon.tsx';
import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { Styles } from '../../../shell/ui/Styles.tsx';
import { Title } from '../../../shell/ui/Title.tsx';
import { times } from '../../../sim/lists.ts';
import pj from '../art/characters/pj-portrait.svg';
import { FIND_PICTURES, MISSING_PICTURES } from '../art/finds/index.ts';
import { THINGS } from '../art/things/index.ts';
import { roomName, sectionName } from '../rooms/names.ts';
import { PRIZES } from '../rules/room/left.ts';
import type { Stop } from '../rules/room/offer.ts';
import type { RoomId } from '../rules/room/room.ts';
import type { DreamRun } from '../run.ts';
import { useDreamsWords, type DreamsWords } from '../words/index.ts';
import { SectionPicture } from './SectionPicture.tsx';
import choiceCss from './lamp-choice.css?inline';
import postcardCss from './postcard.css?inline';

/** A card has room for no more. */
const MOST_FEATHERS = 6;

/** A door's question: a postcard for each lamp that P.J. has reached, marked with what is left to find there. */
export function LampChoice({ run, door, children }: { run: DreamRun; door: RoomId; children?: ReactNode }) {
  const t = useDreamsWords();
  const { room, stops, suggested } = useMemo(() => run.offerAt(door), [run, door]);
  const name = roomName(t, door) ?? door;
  const rows = {
    '--rows-of-five': Math.ceil(stops.length / 5),
    '--rows-of-three': Math.ceil(stops.length / 3),
  } as CSSProperties;

  return (
    <ScreenLayer label={t('lamps.label')} className="dda-veil dda-lamp-choice" interrupts>
      <Styles name="dreams-lamps">{choiceCss + postcardCss}</Styles>
      <Title>{name}</Title>
      <ReadAloud words={t('lamps.question', { room: name })} />
      <ul style={rows}>
        {stops.map((stop, index) => (
          <li key={stop.section.id}>
            {stop.isReached ? (
              <Button
                className="dda-card"
                isMain={index === suggested}
                aria-label={[sectionName(t, door, stop.section.id, index), ...newsOf(t, stop)].join('. ')}
                onClick={() => run.send({ type: 'goIn', section: index })}
              >
                <SectionPicture room={room} index={index} />
                <b>{index + 1}</b>
                <Treasures stop={stop} />
                <span className="dda-lamp-go">
                  <img src={pj} alt="" />
                  <Icon name="play" />
                </span>
              </Button>
            ) : (
              <span className="dda-lamp-unlit">
                <img src={stop.isKeyMissing ? THINGS.key : THINGS.lamp} alt={t('lamps.notReached')} />
              </span>
            )}
          </li>
        ))}
      </ul>
      <footer>
        {children}
        <Button icon="left" onClick={() => run.send({ type: 'stayOut' })}>
          {t('common.back')}
        </Button>
      </footer>
    </ScreenLayer>
  );
}

function Treasures({ stop: { found, missing, isKeyMissing } }: { stop: Stop }) {
  return (
    <>
      <span className="dda-lamp-treasures">
        {PRIZES.map((kind) => (
          <Fragment key={kind}>
            {times(found[kind], (index) => (
              <img key={index} src={FIND_PICTURES[kind]} alt="" />
            ))}
            {times(missing[kind], (index) => (
              <Missing key={index} picture={MISSING_PICTURES[kind]} />
            ))}
          </Fragment>
        ))}
        {isKeyMissing && <Missing picture={THINGS.keyEmpty} />}
      </span>
      <span className="dda-lamp-feathers">
        {times(Math.min(missing.feather, MOST_FEATHERS), (index) => (
          <img key={index} src={FIND_PICTURES.feather} alt="" />
        ))}
      </span>
    </>
  );
}

/** The same empty shape as over the door and in the HUD, in a halo that beckons. */
function Missing({ picture }: { picture: string }) {
  return (
    <span>
      <img src={picture} alt="" />
    </span>
  );
}

function newsOf(t: DreamsWords, { found, missing, isKeyMissing }: Stop): string[] {
  return [
    found.star > 0 && t('lamps.starsFound', { count: found.star }),
    missing.star > 0 && t('lamps.starsLeft', { count: missing.star }),
    found.moon > 0 && t('lamps.moonsFound', { count: found.moon }),
    missing.moon > 0 && t('lamps.moonsLeft', { count: missing.moon }),
    missing.feather > 0 && t('lamps.feathersLeft', { count: missing.feather }),
    missing.friend > 0 && t('lamps.friend'),
    isKeyMissing && t('lamps.key'),
  ].filter((news) => news !== false);
}
