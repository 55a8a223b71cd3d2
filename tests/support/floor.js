import { createRequire } from 'node:module';
import { FLOOR } from '../../src/build/floor.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Whether MDN's data has a feature in every browser of the floor. The build adds prefixes. */
function isAtFloor({ __compat: compat }) {
  return Object.entries(FLOOR).every(([browser, floor]) =>
    [compat.support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags }) =>
          !flags && parseFloat(String(added).replace('≤', '')) <= floor && !(parseFloat(removed) <= floor),
      ),
  );
}

const featuresIn = (group) => Object.entries(group).filter(([, feature]) => '__compat' in Object(feature));
const tooNewIn = (group) =>
  featuresIn(group)
    .filter(([, feature]) => !isAtFloor(feature))
    .map(([name]) => name);

const owners = [...featuresIn(data.javascript.builtins), ...featuresIn(data.api)];
const members = owners
  .filter(([, owner]) => isAtFloor(owner))
  .flatMap(([owner, group]) =>
    featuresIn(group).map(([name, feature]) => ({
      owner,
      name: name.replace('_static', ''),
      isOld: isAtFloor(feature),
    })),
  );
const oldNames = new Set(members.filter(({ isOld }) => isOld).map(({ name }) => name));

/** What some browser of the floor lacks. */
export const TOO_NEW = {
  globals: owners.filter(([, feature]) => !isAtFloor(feature)).map(([name]) => name),
  members: members.filter(({ isOld }) => !isOld),
  /** Of those members, the names that nothing older has too. */
  memberNames: members.map(({ name }) => name).filter((name) => !oldNames.has(name)),
  // MDN counts SVG's support for paint-order, which came long before HTML's.
  properties: [...tooNewIn(data.css.properties), 'paint-order'],
  selectors: tooNewIn(data.css.selectors),
  atRules: tooNewIn(data.css['at-rules']),
  functions: [data.css.types, data.css.types.color].flatMap(tooNewIn),
  valuesOf: (property) => tooNewIn(data.css.properties[property] ?? {}),
};
