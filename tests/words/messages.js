import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const KINDS = { [TYPE.number]: 'number', [TYPE.plural]: 'number', [TYPE.date]: 'date', [TYPE.tag]: 'tag' };

/** What a message takes, such as `count: number`. A language may use a plural where another needs none. */
export function placeholdersOf(message) {
  const within = (nodes) =>
    nodes.flatMap((node) => {
      if (node.type === TYPE.literal || node.type === TYPE.pound) return [];
      const branches = Object.values(node.options ?? {}).map(({ value }) => value);
      const inner = [node.children ?? [], ...branches].flatMap(within);
      return [`${node.value}: ${KINDS[node.type] ?? 'text'}`, ...inner];
    });
  return [...new Set(within(parse(message)))].sort((a, b) => a.localeCompare(b));
}

/** The code and the rooms in these folders, as one text. */
export function sourceIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.d\.json)\.(tsx?|txt)$/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');
}

/**
 * Tells whether the source uses a key: whole, or through a template such as `kinds.${kind}.name`. What stands for
 * the template's gap has to be a word of the source too, so the name of a thing that has gone is found.
 */
export function usageIn(source) {
  const words = new Set(source.match(/[\w-]+/g));
  const whole = new Set(Array.from(source.matchAll(/['"]([\w.-]+)['"]/g), ([, key]) => key));
  const templates = Array.from(source.matchAll(/`(\w+\.(?:[\w.-]|\$\{[^}]+\})+)`/g), ([, text]) => {
    const parts = text.split(/\$\{[^}]+\}/).map((part) => part.replaceAll('.', '\\.'));
    return new RegExp(`^${parts.join('([\\w-]+)')}$`);
  });
  const fills = (key) => (template) =>
    template
      .exec(key)
      ?.slice(1)
      .every((gap) => words.has(gap) || /^\d+$/.test(gap));
  return (key) => whole.has(key) || templates.some(fills(key));
}
