import { useEffect } from 'react';
import { useSave } from '../../../shell/saves/use-save.ts';
import { useRuleSeats } from '../../../shell/seats/use-seat.ts';
import type { DreamRun } from '../run.ts';
import { ASSISTS } from '../save.ts';

/** Keeps a run told of who is playing, and with which assists. */
export function useSeatsAndAssists(run: DreamRun | null) {
  const seats = useRuleSeats();
  const assists = useSave(ASSISTS);
  // Gentle play has no hearts to keep, and its firefly gives clouds back.
  const assisted = seats.every((seat) => seat.isGentle) ? null : run;
  useEffect(() => assisted?.send({ type: 'assist', assists: assists.data }), [assisted, assists.data]);
  useEffect(() => run?.send({ type: 'seat', seats }), [run, seats]);
  return { assists, offersAssists: assisted !== null };
}
