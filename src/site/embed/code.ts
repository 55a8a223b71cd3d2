import type { Game } from '../../shell/mount/game.ts';

type Value = string | number | boolean | null | { height: number };

function attribute(name: string, value: Value): string {
  if (value === true) return name;
  if (typeof value === 'string') return `${name}="${value}"`;
  if (value && typeof value === 'object') return `${name}={{ height: ${value.height} }}`;
  return `${name}={${value}}`;
}

/** What a host would write to show a game with these props. */
export function codeFor({ component, id }: Game, props: Record<string, Value>): string {
  return [
    `import { ${component} } from 'daydream-arcade/${id}';`,
    '',
    `<${component}`,
    ...Object.entries(props).map(([name, value]) => `  ${attribute(name, value)}`),
    '  onFinish={(result) => console.log(result)}',
    '/>',
  ].join('\n');
}
