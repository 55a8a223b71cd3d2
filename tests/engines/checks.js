import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { until } from './until.js';

/** Colours that only the player's character wears. */
const WICKER = 'f3c07c';
const FARMER_FACE = 'c98553';
const NIGHTCAP = '7fc8f2';

function assertBetween(value, low, high) {
  assert.ok(value > low && value < high, `${value} is not between ${low} and ${high}.`);
}

export const CHECKS = {
  async lobby(player) {
    await player.open('/');
    await player.photograph('menu');
    await player.press('ArrowRight');
    await player.press(' ');
    await until(async () => assert.equal(await player.read('[data-game]', 'data-game'), 'farm'));
  },

  async basket(player) {
    await player.open('/basket?seed=3');
    await player.photograph('menu');
    await player.open('/basket/witch?seed=3');
    await player.photograph('instructions');
    await player.press(' ');
    await player.expectScreen('playing');
    assert.deepEqual([await player.hud('score'), await player.hud('lives')], [0, 3]);
    await until(async () => assertBetween(await player.placeOf(WICKER), 0.45, 0.55));
    await player.hold('ArrowRight', async () => assertBetween(await player.placeOf(WICKER), 0.8, 1));
    await player.hold('ArrowLeft', async () => assertBetween(await player.placeOf(WICKER), 0, 0.2));
    await player.photograph('play');
    await player.press('Escape');
    await player.expectScreen('paused');
    await player.photograph('pause');
  },

  async farm(player) {
    await player.open('/farm?seed=1');
    await player.photograph('menu');
    await player.press(' ');
    await player.expectScreen('playing');
    const seeds = await player.hud('seeds');
    await until(async () => assertBetween(await player.placeOf(FARMER_FACE), 0.35, 0.6));
    await player.press('x');
    await until(async () => assert.equal(await player.hud('seeds'), seeds - 1));
    await player.press('ArrowRight');
    await player.press('ArrowRight');
    await until(async () => assertBetween(await player.placeOf(FARMER_FACE), 0.65, 1));
    await until(async () => assertBetween(await player.hud('time'), 0, 178));
    await player.photograph('play');
  },

  async dreams(player) {
    await player.open('/dreams?seed=1');
    await player.photograph('menu');
    await player.press(' ');
    await player.expectScreen('story');
    await player.photograph('story');
    await player.press('ArrowLeft');
    await player.press(' ');
    await player.expectScreen('playing');
    assert.deepEqual([await player.hud('clouds'), await player.hud('keys')], [3, 0]);
    await until(async () => assertBetween(await player.placeOf(NIGHTCAP), 0.1, 0.5));
    await player.photograph('play');
    // The camera follows him, so it is the next sign that shows that he has run.
    await player.hold('ArrowRight', async () => assert.match(await player.text('output'), /go higher/));
    // A second jump, in the air, spends a cloud.
    await until(async () => {
      await player.press(' ');
      assertBetween(await player.hud('clouds'), -1, 3);
    });
  },

  async golden(player) {
    await player.open('/');
    assert.deepEqual(
      await player.goldenVerdicts(),
      readdirSync('tests/fixtures/golden').map((file) => ({ name: file.replace('.json', ''), isSame: true })),
    );
  },

  async offline(player, host) {
    await player.open('/');
    await until(async () => assert.equal(await player.workerState(), 'activated'));
    host.isDown = () => true;
    await player.open('/basket/funky?seed=2');
    await player.press(' ');
    await player.expectScreen('playing');
    await player.photograph('play');
  },
};
