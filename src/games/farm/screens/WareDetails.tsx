import { ReadAloud } from '../../../shell/ui/ReadAloud.tsx';
import { times } from '../../../sim/lists.ts';
import { clamp } from '../../../sim/math.ts';
import { ICONS } from '../art/icons/index.ts';
import type { FarmHud } from '../rules/hud.ts';
import { TRAITS, type Kind } from '../rules/kinds.ts';
import { RARE_ONE_IN, TOOL_PRICES, type Tool } from '../rules/tools.ts';
import { isKind, type Ware } from '../rules/wares.ts';
import { useFarmWords } from '../words/index.ts';
import { Neighbours } from './Neighbours.tsx';
import { nameOf } from './wares.ts';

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
  const t = useFarmWords();
  const about = t(isKind(ware) ? `kinds.${ware}.about` : `tools.${ware}.about`);
  return (
    <div className="dda-details">
      {isKind(ware) ? <KindDetails kind={ware} /> : <ToolDetails tool={ware} level={hud[ware]} />}
      <ReadAloud words={`${nameOf(ware, t)}. ${about} ${offer}`} />
    </div>
  );
}

function KindDetails({ kind }: { kind: Kind }) {
  const t = useFarmWords();
  const { rate, growSeconds, drinkSeconds } = TRAITS[kind];
  return (
    <>
      <Neighbours kind={kind} />
      <h2>
        <span>{t(`kinds.${kind}.name`)}</span>
        <small>
          <img src={ROLE_ICONS[kind]} alt="" /> <span>{t(`kinds.${kind}.role`)}</span>
        </small>
      </h2>
      <dl>
        <Pips label={t('shop.traits.sparkles')} icon={ICONS.sparkle} count={Math.max(rate.day, rate.dusk)} />
        <Pips label={t('shop.traits.thirst')} icon={ICONS.drop} count={28 / drinkSeconds} />
        <Pips label={t('shop.traits.speed')} icon={ICONS.sprout} count={7.5 / growSeconds} />
      </dl>
      <p>{t(`kinds.${kind}.about`)}</p>
    </>
  );
}

function ToolDetails({ tool, level }: { tool: Tool; level: number }) {
  const t = useFarmWords();
  const about = t(`tools.${tool}.about`);
  const [now = 1, next] = RARE_ONE_IN.slice(level);
  const odds = next ? t('shop.oddsAndNext', { now, next }) : t('shop.odds', { now });
  return (
    <>
      <img src={ICONS[tool]} alt="" />
      <h2>{t(`tools.${tool}.name`)}</h2>
      <dl>
        <Pips
          label={t('shop.traits.level')}
          icon={ICONS[tool]}
          count={level}
          least={0}
          most={TOOL_PRICES[tool].length}
        />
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
  const t = useFarmWords();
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
            alt={pip === 0 ? t('common.outOf', { count: filled, all: most }) : ''}
          />
        ))}
      </dd>
    </>
  );
}
