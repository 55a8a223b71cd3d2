import { kebabCase } from '../../embed/attributes.ts';
import type { Game } from '../../shell/mount/game.ts';
import { addressOf } from '../address.ts';
import { pathOf } from '../pages.ts';
import type { propsFor } from './choices.ts';

type Props = ReturnType<typeof propsFor> & { defaultTheme?: string; room?: string };
type Value = string | number | boolean | null | { height: number };

export interface Sample {
  name: 'React' | 'HTML' | 'Iframe';
  lines: string[];
}

/** A frame cannot take its height from the game. */
const FRAME_HEIGHT = 568;

function prop([name, value]: [string, Value]): string {
  if (value === true) return name;
  if (typeof value === 'string') return `${name}="${value}"`;
  if (value && typeof value === 'object') return `${name}={{ height: ${value.height} }}`;
  return `${name}={${value}}`;
}

function attribute([name, value]: [string, Value]): string {
  if (value === true) return kebabCase(name);
  if (value && typeof value === 'object') return `${name}="height: ${value.height}px"`;
  return `${kebabCase(name)}="${value ?? ''}"`;
}

function asComponent({ component, id }: Game, props: Props): string[] {
  return [
    `import { ${component} } from 'daydream-arcade/${id}';`,
    '',
    `<${component}`,
    ...Object.entries(props).map((each) => `  ${prop(each)}`),
    '  onFinish={(result) => console.log(result)}',
    '/>',
  ];
}

function asElement({ component }: Game, props: Props): string[] {
  const tag = kebabCase(component);
  return [
    `<script type="module" src="${addressOf('/element.js').href}"></script>`,
    '',
    `<${tag}`,
    ...Object.entries(props).map((each) => `  ${attribute(each)}`),
    `></${tag}>`,
    '',
    '<script type="module">',
    `  const game = document.querySelector('${tag}');`,
    "  game.addEventListener('finish', (event) => {",
    '    console.log(event.detail);',
    '  });',
    '</script>',
  ];
}

function asFrame(game: Game, title: string, props: Props): string[] {
  const { defaultTheme, room, seed, gentle, players, locale, style } = props;
  const { href, origin } = addressOf(pathOf(game, room ? 'room' : defaultTheme));
  const search = [
    'embed',
    seed !== undefined && `seed=${seed}`,
    gentle && 'gentle',
    players && `players=${players}`,
    locale && `lang=${locale}`,
  ];
  return [
    '<iframe',
    `  src="${href}?${search.filter(Boolean).join('&')}${room ? `#${room}` : ''}"`,
    `  title="${title}"`,
    '  allow="fullscreen; gamepad"',
    `  style="width: 100%; height: ${style?.height ?? FRAME_HEIGHT}px; border: 0"`,
    '></iframe>',
    '',
    '<script>',
    "  addEventListener('message', ({ origin, data }) => {",
    `    if (origin !== '${origin}') return;`,
    "    if (data.type === 'finish') console.log(data.result);",
    '  });',
    '</script>',
  ];
}

/** What a host would write to show a game with these props, in each of the three ways. */
export function samplesFor(game: Game, title: string, props: Props): [Sample, ...Sample[]] {
  return [
    { name: 'React', lines: asComponent(game, props) },
    { name: 'HTML', lines: asElement(game, props) },
    { name: 'Iframe', lines: asFrame(game, title, props) },
  ];
}
