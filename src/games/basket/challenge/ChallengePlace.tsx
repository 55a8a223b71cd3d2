import { useMemo } from 'react';
import type { LinkProblem } from '../../../runtime/links.ts';
import { GameScreens } from '../../../shell/screens/GameScreens.tsx';
import { useRuleSeats } from '../../../shell/seats/use-seat.ts';
import { TroubleScreen, useLinkTroubles } from '../../../shell/share/TroubleScreen.tsx';
import { Backdrop } from '../../../shell/ui/Backdrop.tsx';
import meadowTall from '../art/menu/meadow-tall.svg';
import meadowWide from '../art/menu/meadow-wide.svg';
import { RESIDENTS } from '../art/menu/residents.ts';
import type { PlaceProps } from '../props.ts';
import type { BasketState } from '../rules/state.ts';
import type { Variation } from '../run.ts';
import type { Outing } from '../screens/outing.ts';
import { RunScreens } from '../screens/RunScreens.tsx';
import { useBasketWords } from '../words/index.ts';
import { ChallengeResults } from './ChallengeResults.tsx';
import { createGhost, GHOST_PICTURES } from './ghosts.ts';
import { Invitation, invitationWords } from './Invitation.tsx';
import { readLink, type Challenge } from './link.ts';
import { RivalScore } from './Rival.tsx';
import { seatsFor, stepFor } from './rules.ts';

/** Opens the challenge in the address, or says why it cannot. */
export function ChallengePlace({ places }: PlaceProps) {
  const code = places.here?.code ?? '';
  const read = useMemo(() => readLink(code), [code]);
  const leave = () => places.goTo(null);
  if ('problem' in read) return <Trouble problem={read.problem} onLeave={leave} />;
  return <Contest key={code} challenge={read.challenge} onLeave={leave} />;
}

function Trouble({ problem, onLeave }: { problem: LinkProblem; onLeave: () => void }) {
  const t = useBasketWords();
  const troubles = useLinkTroubles({
    newer: t('challenge.troubles.newer'),
    tooBig: t('challenge.troubles.tooBig'),
  });
  const meadow = <Backdrop wide={meadowWide} tall={meadowTall} life={RESIDENTS} />;
  return (
    <GameScreens screen="menu" onBack={onLeave}>
      <TroubleScreen name={problem} {...troubles[problem]} backdrop={meadow} onClose={onLeave} />
    </GameScreens>
  );
}

/** Anyone can choose an easy seed, so a challenge keeps no best and wins no medal. */
function Contest({ challenge, onLeave }: { challenge: Challenge; onLeave: () => void }) {
  const t = useBasketWords();
  const { land, seed, shape, round, seconds, paths } = challenge;
  const players = useRuleSeats();

  function vary(state: BasketState): Variation {
    // The hand would be guiding the helper.
    for (const helper of state.baskets.slice(players.length))
      helper.handling = { ...helper.handling, isGuided: false };
    const layers = paths.map((path) => createGhost(state, path));
    return { step: stepFor(seconds), ladder: [], layers, pictures: Object.values(GHOST_PICTURES) };
  }

  const outing: Outing = {
    land,
    fixed: { seed, shape, round, seats: seatsFor(paths.length, players) },
    vary,
    occasion: {
      picture: <Invitation challenge={challenge} />,
      words: invitationWords(t, challenge, players.length),
    },
    renderRival: (run) => <RivalScore run={run} score={challenge.score} />,
    renderResults: (props) => <ChallengeResults key="results" challenge={challenge} {...props} />,
  };
  return <RunScreens outing={outing} onLeave={onLeave} />;
}
