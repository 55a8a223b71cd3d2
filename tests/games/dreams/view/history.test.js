import { expect, it } from 'vitest';
import { step } from '../../../../src/games/dreams/rules/step.ts';
import { createHistory } from '../../../../src/games/dreams/view/history.ts';
import { NO_INPUT } from '../../../../src/sim/game.ts';
import { scene } from '../rules/scene.js';

it('knows which gate moved', () => {
  const play = scene('.o...G..F..  .....G..F..  .C...G..F.t  ###########', { sky: 4 });
  play.jumpToApex();
  const history = createHistory();
  history.record(play.state, [], step(play.state, [{ ...NO_INPUT, pressed: ['jump'] }]), 1);
  expect(history.sinceGateMoved('sunGate', 0, 1.25)).toBe(0.25);
  expect(history.sinceGateMoved('fightGate', 0, 1.25)).toBeGreaterThan(10);
  expect(history.sinceGateMoved('sunGate', 1, 1.25)).toBeGreaterThan(10);
});
