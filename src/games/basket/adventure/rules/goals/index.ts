import type { Level } from '../levels.ts';
import type { Script } from '../script.ts';
import { catches } from './catches.ts';
import { eggs } from './eggs.ts';
import type { Errand } from './errand.ts';
import { orders } from './orders.ts';
import { spotlight } from './spotlight.ts';
import { trails } from './trails.ts';

export type { Errand } from './errand.ts';

export function errandFor({ goal, drops }: Script, { forfeit, pace }: Level): Errand {
  switch (goal.kind) {
    case 'gather':
      return catches(drops, {});
    case 'only':
      return catches(drops, { look: goal.look, forfeit });
    case 'duel':
      return catches(drops, goal);
    case 'orders':
      return orders(goal.orders);
    case 'trails':
      return trails(drops);
    case 'eggs':
      return eggs(goal.nests);
    case 'spotlight':
      return spotlight(goal.spots, pace);
  }
}
