import { useRef } from 'react';
import { Creature } from '../../../shell/ui/Creature.tsx';
import { useAnswer } from '../../../shell/ui/use-answer.ts';
import farmer from '../art/farmer/portrait.svg';
import { CALLS, giggleOn } from '../audio/calls.ts';
import { usePortrait } from '../home/finery/use-portrait.ts';
import type { Kind } from '../rules/kinds.ts';
import { Flower } from './Flower.tsx';

/** The menu's farmer among her flowers, who all answer a tap. A `partner` takes the sunflower's place. */
export function FlowerBed({ partner }: { partner: string | undefined }) {
  const [dressed, dressedPartner] = [usePortrait(0), usePortrait(1)];
  return (
    <div className="dda-farm-bed">
      <TicklishFlower kind="bluebell" note="C5" />
      <TicklishFlower kind="tulip" note="D5" />
      <TicklishFlower kind="daisy" note="E5" />
      <Creature picture={dressed ?? farmer} answer={{ move: 'hop', sound: CALLS.farmer }} />
      {partner ? (
        <Creature picture={dressedPartner ?? partner} answer={{ move: 'hop', sound: giggleOn('G5') }} />
      ) : (
        <TicklishFlower kind="sunflower" note="G5" />
      )}
      <TicklishFlower kind="rose" note="A5" />
      <TicklishFlower kind="cactus" note="C6" />
    </div>
  );
}

function TicklishFlower({ kind, note }: { kind: Kind; note: string }) {
  const ref = useRef<HTMLSpanElement>(null);
  useAnswer(ref, { move: 'stretch', sound: giggleOn(note) });
  return (
    <span ref={ref}>
      <Flower kind={kind} />
    </span>
  );
}
