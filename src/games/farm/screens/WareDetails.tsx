import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { times } from '../../../sim/lists.ts';
import { clamp } from '../../../sim/math.ts';
import { ICONS } from '../art/icons/index.ts';
import { KIND_WORDS, TOOL_WORDS } from '../names.ts';
import type { FarmHud } from '../rules/hud.ts';
import { TRAITS, type Kind } from '../rules/kinds.ts';
import { RARE_ONE_IN, TOOL_PRICES, type Tool } from '../rules/tools.ts';
import { isKind, type Ware } from '../rules/wares.ts';
import { Neighbours } from './Neighbours.tsx';

const ROLE_ICONS: Record<Kind, string> = {
  daisy: ICONS.mix,
  tulip: ICONS.butterfly,
  cactus: ICONS.heat,
  bluebell: ICONS.neighbours,
  rose: ICONS.can,
  lavender: ICONS.neighbours,
  sunflower: ICONS.morning,
  moonflower: ICONS.moon,
};

const PIPS = 4;

/** `offer` is what the Buy button says. */
export function WareDetails({ ware, hud, offer }: { ware: Ware; hud: FarmHud; offer: string }) {
  const { name, about } = isKind(ware) ? KIND_WORDS[ware] : TOOL_WORDS[ware];
  return (
    <div className="dda-details">
      {isKind(ware) ? <KindDetails kind={ware} /> : <ToolDetails tool={ware} level={hud[ware]} />}
      <ReadAloud words={`${name}. ${about} ${offer}`} />
    </div>
  );
}

function KindDetails({ kind }: { kind: Kind }) {
  const { name, role, about } = KIND_WORDS[kind];
  const { rate, growSeconds, drinkSeconds } = TRAITS[kind];
  return (
    <>
      <Neighbours kind={kind} />
      <h2>
        <span>{name}</span>
        <small>
          <img src={ROLE_ICONS[kind]} alt="" /> <span>{role}</span>
        </small>
      </h2>
      <dl>
        <Pips label="Sparkles" icon={ICONS.sparkle} count={Math.max(rate.day, rate.dusk)} />
        <Pips label="Thirst" icon={ICONS.drop} count={28 / drinkSeconds} />
        <Pips label="Speed" icon={ICONS.sprout} count={7.5 / growSeconds} />
      </dl>
      <p>{about}</p>
    </>
  );
}

function ToolDetails({ tool, level }: { tool: Tool; level: number }) {
  const { name, about } = TOOL_WORDS[tool];
  const nextOdds = RARE_ONE_IN[level + 1];
  const odds = `Now 1 in ${RARE_ONE_IN[level]}${nextOdds ? `, next 1 in ${nextOdds}` : ''}.`;
  return (
    <>
      <img src={ICONS[tool]} alt="" />
      <h2>{name}</h2>
      <dl>
        <Pips label="Level" icon={ICONS[tool]} count={level} least={0} most={TOOL_PRICES[tool].length} />
      </dl>
      <p>{tool === 'charm' ? `${about} ${odds}` : about}</p>
    </>
  );
}

interface PipsProps {
  label: string;
  icon: string;
  count: number;
  least?: number;
  most?: number;
}

function Pips({ label, icon, count, least = 1, most = PIPS }: PipsProps) {
  const filled = clamp(Math.round(count), least, most);
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {times(most, (pip) => (
          <img
            key={pip}
            src={icon}
            data-empty={pip >= filled || undefined}
            alt={pip === 0 ? `${filled} of ${most}` : ''}
          />
        ))}
      </dd>
    </>
  );
}
