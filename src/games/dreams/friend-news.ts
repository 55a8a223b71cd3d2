import type { Friend } from './rules/room/friend-kinds.ts';

/** What a screen reader says as each friend wakes, and as it shows its trick in the hub. */
export const FRIEND_NEWS: Record<Friend, { woken: string; trick: string }> = {
  narwhal: { woken: 'You woke Bobbin the narwhal!', trick: 'Bobbin balances a ball on her spout.' },
  jelly: { woken: 'You woke Wobble the jelly!', trick: 'Wobble would like to be bounced on.' },
  rabbit: {
    woken: 'You woke Patch the rag rabbit!',
    trick: 'Patch thinks of a door with something left behind it.',
  },
  elephant: { woken: 'You woke Tumble the elephant!', trick: 'Tumble juggles.' },
  owl: { woken: 'You woke Glim the owl!', trick: 'Glim draws a heart in stars.' },
  cuckoo: { woken: 'You woke Tock the cuckoo!', trick: 'Tock floats up and turns over.' },
  dormouse: { woken: 'You woke Nod the dormouse!', trick: 'Nod turns a somersault.' },
};
