import type { FarmState } from './state.ts';

/**
 * The garden after paying for something outside it, or undefined if the purse holds too little. A negative amount
 * gives sparkles back. What a wave has earned, and so its stars, never change.
 */
export function afterSpending(state: FarmState, amount: number): FarmState | undefined {
  const canPay = Number.isInteger(amount) && amount <= state.purse;
  return canPay ? { ...state, purse: state.purse - amount } : undefined;
}

/** The same, for a garden that is running. */
export function spend(state: FarmState, amount: number): void {
  state.purse = (afterSpending(state, amount) ?? state).purse;
}
