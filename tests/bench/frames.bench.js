import { bench } from './host.js';
import { longestTask, report, reportRatio, timeInterleaved } from './meters.js';
import { openScene } from './player.js';
import { BASELINE, BUSIEST, CHANGES } from './scenes.js';

const RATIOS = [1, 2];
const [ROUNDS, FRAMES] = [7, 20];

for (const [name, plan] of Object.entries(BUSIEST)) {
  bench(`scene ${name}`, async ({ browser, origins }) => {
    const scene = plan();
    for (const ratio of RATIOS) {
      const label = `${name}, ratio ${ratio}:`;
      const game = await openScene(browser, ratio, origins.site, scene);
      const baseline = await openScene(browser, ratio, origins.baseline, BASELINE);
      const [own, bare] = await timeInterleaved([game, baseline], ROUNDS, FRAMES);
      await baseline.close();
      reportRatio(`${label} main thread`, own, bare, 1.5);
      report(`${label} longest task`, await longestTask(browser, game, 20), 50, ' ms');
      await game.close();
    }
  });
}

for (const [name, plan] of Object.entries(CHANGES)) {
  bench(`change ${name}`, async ({ browser, origins }) => {
    const scene = plan();
    for (const ratio of RATIOS) {
      const game = await openScene(browser, ratio, origins.site, scene);
      report(`${name}, ratio ${ratio}: longest task`, await longestTask(browser, game, 35), 50, ' ms');
      await game.close();
    }
  });
}

bench('long room', async ({ browser, origins }) => {
  const scene = BUSIEST.wind();
  const games = [
    await openScene(browser, 1, origins.long, scene),
    await openScene(browser, 1, origins.site, scene),
  ];
  const [long, usual] = await timeInterleaved(games, ROUNDS, FRAMES);
  reportRatio('room ten times as long: main thread', long, usual, 1.2);
  for (const game of games) await game.close();
});
