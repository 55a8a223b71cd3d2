import star from '../../../../shell/art/star.svg';
import { CLOUD_ICON, PILLOW_ICON } from '../../art/characters/index.ts';
import feather from '../../art/finds/feather.svg';
import moon from '../../art/finds/moon.svg';
import biscuit from '../../art/things/biscuit.svg';
import type { PlanName } from '../plan/names.ts';
import bouncy from './art/bouncy.svg';
import bridge from './art/bridge.svg';
import bubble from './art/bubble.svg';
import castle from './art/castle.svg';
import cave from './art/cave.svg';
import forest from './art/forest.svg';
import garden from './art/garden.svg';
import giant from './art/giant.svg';
import island from './art/island.svg';
import jelly from './art/jelly.svg';
import maze from './art/maze.svg';
import mountain from './art/mountain.svg';
import rainbow from './art/rainbow.svg';
import secret from './art/secret.svg';
import ship from './art/ship.svg';
import sleepy from './art/sleepy.svg';
import sock from './art/sock.svg';
import sparkly from './art/sparkly.svg';
import speedy from './art/speedy.svg';
import spooky from './art/spooky.svg';
import tiny from './art/tiny.svg';
import tower from './art/tower.svg';
import windy from './art/windy.svg';
import wobbly from './art/wobbly.svg';

export const WORD_PICTURES: Record<PlanName[number], string> = {
  wobbly,
  sleepy,
  bouncy,
  sparkly,
  windy,
  spooky,
  tiny,
  giant,
  speedy,
  secret,
  biscuit,
  cloud: CLOUD_ICON,
  pillow: PILLOW_ICON,
  star,
  moon,
  feather,
  bubble,
  sock,
  jelly,
  rainbow,
  castle,
  tower,
  cave,
  island,
  bridge,
  maze,
  garden,
  mountain,
  forest,
  ship,
};
