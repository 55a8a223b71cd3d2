import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRun } from '../../src/runtime/run.ts';
import { NO_INPUT } from '../../src/sim/game.ts';

/** A run whose state is all that its rules have been given. */
function listeningRun() {
  const heard = [];
  const step = (_, [input]) => (heard.push(input), []);
  const run = createRun({
    rules: { step, hud: () => ({}) },
    view: { update() {} },
    speedMark: { slowest: 1 },
  });
  return { ...run, heard };
}

const number = (max) => fc.double({ min: -max, max, noNaN: true });
const actions = fc.subarray(['left', 'jump']);
const devices = fc.record({
  held: actions,
  pressed: actions,
  stick: number(1),
  pointer: fc.option(fc.record({ x: number(900), y: number(900) })),
});
const moments = fc.array(fc.record({ input: devices, command: fc.option(fc.nat()), ticks: fc.nat(4) }));

it('a recording, through JSON, gives the rules exactly what they were given, whatever is pressed meanwhile', () => {
  const property = fc.property(moments, devices, (played, meddling) => {
    const [first, second] = [listeningRun(), listeningRun()];
    const recording = first.record();
    for (const { input, command, ticks } of played) {
      if (command !== null) first.send({ type: command });
      for (let tick = 0; tick < ticks; tick++) first.tick([input], 1);
    }
    second.playBack(JSON.parse(JSON.stringify(recording)));
    for (const _ of first.heard) {
      second.send({ type: 'meddle' });
      second.tick([meddling], 1);
    }
    expect(second.heard).toEqual(first.heard);
  });
  fc.assert(property, { seed: 1 });
});

it('a steady hand is one entry, though it trembles', () => {
  const run = listeningRun();
  const recording = run.record();
  for (const tremble of [0, 0.004, -0.004])
    run.tick([{ ...NO_INPUT, stick: 0.5 + tremble, pointer: { x: 100 + tremble, y: tremble } }], 1);
  run.tick([NO_INPUT], 1);
  expect(recording).toEqual([
    [3, { stick: 0.5, pointer: { x: 100, y: 0 } }],
    [1, {}],
  ]);
});
