import { guestOf } from '../../src/games/farm/rules/guests.ts';
import { hud } from '../../src/games/farm/rules/hud.ts';
import { KINDS, TRAITS } from '../../src/games/farm/rules/kinds.ts';
import { rateAt } from '../../src/games/farm/rules/sparkles.ts';
import { step } from '../../src/games/farm/rules/step.ts';
import { TOOL_PRICES, TOOLS } from '../../src/games/farm/rules/tools.ts';
import { CLIMATES, WAVE_SECONDS, weatherOf } from '../../src/games/farm/rules/waves.ts';
import { NO_INPUT } from '../../src/sim/game.ts';

export const send = (state, ...commands) => step(state, [{ ...NO_INPUT, commands }]);

/** What is still for sale, flowers first and then by price. */
export function wares({ kinds, tools }) {
  return [
    ...KINDS.filter((kind) => !kinds.includes(kind)).map((kind) => ({
      type: 'buyKind',
      kind,
      price: TRAITS[kind].price,
    })),
    ...TOOLS.map((tool) => ({ type: 'buyTool', tool, price: TOOL_PRICES[tool][tools[tool]] }))
      .filter(({ price }) => price)
      .toSorted((a, b) => a.price - b.price),
  ];
}

/** Visits the shop, and buys all that it can of `wanted`. */
export function shop(state, wanted = () => true) {
  const next = () => wares(state).find((ware) => ware.price <= state.purse && wanted(ware));
  if (!next()) return;
  send(state, { type: 'toggleShop' });
  for (let ware = next(); ware; ware = next()) send(state, ware);
  send(state, { type: 'toggleShop' });
}

/** The newest five kinds, repeated from the newest if there are fewer: what a child who likes new things plants. */
export const newestKinds = ({ kinds }) => [0, 1, 2, 3, 4].map((plot) => kinds.at(-1 - (plot % kinds.length)));

/**
 * Plays a wave to its end by tapping plots. It thinks for `thinking` seconds before each thing that it does,
 * and starts to think only when the last is done. `plan` says what should grow in each plot; a plot is dug up
 * when that changes. `host` says which plot to offer a waiting guest, if any.
 * Returns the wave's result, with every event and the tick that it came in.
 */
export function garden(state, { thinking, plan, shopsMidWave = false, host }) {
  const log = [];
  const isOn = () => state.phase === 'growing';
  const tick = (input) =>
    log.push(
      ...step(state, [{ ...NO_INPUT, ...input }]).map((event) => ({ ...event, tick: state.garden.ticks })),
    );
  const waitWhile = (condition, input) => {
    while (isOn() && condition()) tick(input);
  };

  while (isOn()) {
    const until = state.garden.ticks + thinking * 60;
    waitWhile(() => state.garden.ticks < until);
    const { plots, visitor, ticks } = state.garden;
    const [farmer] = state.farmers;
    const hasTime = ticks < (WAVE_SECONDS - 25) * 60;
    if (shopsMidWave && hasTime) shop(state, ({ type }) => type === 'buyKind');

    const offered = host?.(state);
    if (offered !== undefined) {
      tick({ pressed: [`plot${offered}`] });
      waitWhile(() => farmer.errands.length > 0);
      continue;
    }

    const wanted = plan(state);
    const isWrong = (plot) => hasTime && plots[plot] && plots[plot].kind !== wanted[plot];
    const [plot] = [...plots.keys()]
      .filter((each) => !plots[each] || plots[each].water === 0 || isWrong(each) || visitor?.plot === each)
      .toSorted((a, b) => Math.abs(a - farmer.x) - Math.abs(b - farmer.x));
    if (plot === undefined) continue;

    const mustDig = isWrong(plot);
    tick({ pressed: [`kind${state.kinds.indexOf(wanted[plot])}`, `plot${plot}`] });
    waitWhile(() => farmer.errands.length > 0);
    if (!mustDig || !isOn()) continue;
    tick({ pressed: ['dig'], held: ['dig'] });
    waitWhile(() => plots[plot], { held: ['dig'] });
  }
  return { ...log.findLast(({ type }) => type === 'waveEnded'), log };
}

/** What a guest's visit would be worth on each plot, as a thoughtful player sees it. */
const WORTH = {
  mole: (state, plot) => -Math.abs(plot - 2),
  frog: (state, plot) => rateAt(state, plot),
  bee: () => 0,
  cloud: ({ garden: { plots } }, plot) => -TRAITS[plots[plot].kind].drinkSeconds,
  hedgehog: (state, plot) => -rateAt(state, plot),
  glowworm: (state, plot) => rateAt(state, plot - 1) + rateAt(state, plot) + rateAt(state, plot + 1),
};

/** A `host` that offers the best flower, or with `sense` of -1 the worst. It goes by what the screen shows. */
export const hosting =
  (sense = 1) =>
  (state) => {
    const { plotsOnOffer, wanted, planted } = hud(state);
    const worth = (plot) => sense * WORTH[guestOf(state.wave)](state, plot);
    return plotsOnOffer
      .filter((plot) => wanted === null || planted[plot] === wanted)
      .toSorted((a, b) => worth(b) - worth(a))[0];
  };

function choices(kinds, count) {
  if (count === 0) return [[]];
  return kinds.flatMap((kind, index) =>
    choices(kinds.slice(index + 1), count - 1).map((rest) => [kind, ...rest]),
  );
}

/** Helpers go in the second and fourth plots, with the richest flowers round them. */
function arrange(kinds, light) {
  const byRate = kinds.toSorted((a, b) => TRAITS[b].rate[light] - TRAITS[a].rate[light]);
  const helpers = ['lavender', 'bluebell'].filter((kind) => kinds.includes(kind));
  const others = [...byRate];
  for (const helper of helpers) others.splice(others.indexOf(helper), 1);
  const [second, fourth] = [...helpers, ...others.splice(3)];
  return [others[1], second, others[0], fourth, others[2]];
}

/** Every garden of as many different kinds as fit, each with the result of playing it on a copy of `state`. */
export function mixedGardens(state, thinking) {
  const light = CLIMATES[weatherOf(state.wave)].duskAt < WAVE_SECONDS / 2 ? 'dusk' : 'day';
  return choices(state.kinds, Math.min(state.kinds.length, 5))
    .map((kinds) => arrange([...kinds, ...Array(5 - kinds.length).fill(kinds.at(-1))], light))
    .map((kinds) => tryGarden(state, kinds, thinking))
    .toSorted((a, b) => b.earned - a.earned);
}

export function singleGardens(state, thinking) {
  return state.kinds
    .map((kind) => tryGarden(state, Array(5).fill(kind), thinking))
    .toSorted((a, b) => b.earned - a.earned);
}

function tryGarden(state, kinds, thinking) {
  const { earned, stars } = garden(structuredClone(state), { thinking, plan: () => kinds });
  return { kinds, earned, stars };
}
