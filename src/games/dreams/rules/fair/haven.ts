import type { Point } from '../../../../sim/game.ts';
import type { Level, Player } from '../state.ts';
import { isOver } from './plank.ts';

/** A pinned cloud or a see-saw is as good as firm ground, or one in a bubble could not rejoin the other there. */
export function havenAtFair({ clouds, fair }: Level, player: Player): Point | undefined {
  const { footing, x } = player;
  const cloud = footing?.on === 'cloud' && clouds.find(({ id, isPinned }) => id === footing.id && isPinned);
  if (cloud) return { x: cloud.x, y: cloud.y };
  const seeSaw = footing?.on === 'seeSaw' && fair.seeSaws.find((each) => isOver(each, player));
  return seeSaw ? { x, y: seeSaw.y } : undefined;
}
