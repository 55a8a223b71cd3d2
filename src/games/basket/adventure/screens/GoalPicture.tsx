import { Icon } from '../../../../shell/ui/Icon.tsx';
import { LAND_ART } from '../../art/index.ts';
import type { Land } from '../../lands.ts';
import { Mascot } from '../../screens/Mascot.tsx';
import { COMMON_LOOKS, GOAL_ICONS, GOAL_PICTURES } from '../art/index.ts';
import { looksOf } from '../lands/index.ts';
import type { Goal, Script } from '../rules/script.ts';

/** One picture that stands for a goal. */
export function goalIcon(goal: Goal, land: Land): string {
  if ('look' in goal) return looksOf(land)[goal.look]?.picture ?? '';
  const others = {
    ...GOAL_ICONS,
    eggs: COMMON_LOOKS.egg.picture,
    gather: LAND_ART[land].things.treat.pictures[0],
  };
  return others[goal.kind];
}

/** The pictures that go into the basket, and where it then goes. */
function storyOf({ goal }: Script, land: Land): { takes: readonly string[]; to?: string } {
  const { pictures } = LAND_ART[land].things.treat;
  switch (goal.kind) {
    case 'gather':
      return { takes: pictures.slice(0, 3) };
    case 'orders':
      return { takes: (goal.orders[0]?.looks ?? []).map((look) => looksOf(land)[look]?.picture ?? '') };
    case 'trails':
      return { takes: [pictures[0], pictures[0], pictures[0]] };
    case 'eggs':
      return { takes: [COMMON_LOOKS.egg.picture], to: GOAL_PICTURES.nest };
    case 'spotlight':
      return { takes: [], to: GOAL_ICONS.spotlight };
    default:
      return { takes: [goalIcon(goal, land)] };
  }
}

/** What to keep out of the basket: the stop's poisons, and the wrong treats where they cost something. */
function shunnedIn({ goal, drops }: Script, land: Land): string[] {
  const looks = looksOf(land);
  const isShunned = ({ kind, look }: Script['drops'][number]) =>
    kind === 'poison' || (kind === 'treat' && goal.kind === 'only' && look !== goal.look);
  const pictures = drops
    .filter(isShunned)
    .map(({ kind, look = '' }) => looks[look]?.picture ?? LAND_ART[land].things[kind].pictures[0]);
  return [...new Set(pictures)].slice(0, 3);
}

/** A stop's goal, for a child who cannot read. */
export function GoalPicture({ script, land }: { script: Script; land: Land }) {
  const { takes, to } = storyOf(script, land);
  const unlit = looksOf(land).unlit?.picture;
  const shunned = shunnedIn(script, land);
  return (
    <div className="dda-goal" aria-hidden>
      <div className="dda-goal-story" data-goal={script.goal.kind}>
        {takes.length > 0 && (
          <>
            {unlit && takes.length === 1 && (
              <>
                <img className="dda-goal-unlit" src={unlit} alt="" />
                <Icon name="right" />
              </>
            )}
            <span className="dda-goal-takes">
              {takes.map((picture, index) => (
                <img key={index} src={picture} alt="" />
              ))}
            </span>
            <Icon name="right" />
          </>
        )}
        <Mascot mood="eager" />
        {to && (
          <>
            <Icon name="right" />
            <img src={to} alt="" />
          </>
        )}
      </div>
      {shunned.length > 0 && (
        <div className="dda-goal-shunned">
          {shunned.map((picture) => (
            <span key={picture}>
              <img src={picture} alt="" />
              <img src={GOAL_PICTURES.cross} alt="" />
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
