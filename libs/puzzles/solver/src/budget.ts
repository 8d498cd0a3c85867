/** What one search may use. Past either limit the answer is `too_large`. */
export interface Budget {
  readonly maxStates: number;
  /** Covers every state table that the search allocates, the outgrown ones too. */
  readonly maxBytes: number;
}

export const SOLVER_BUDGET: Budget = { maxStates: 2_000_000, maxBytes: 160 * 1024 * 1024 };

/** A caller can lower the budget and cannot raise it. */
export function withinBudget({ maxStates = Infinity, maxBytes = Infinity }: Partial<Budget>): Budget {
  if (!(maxStates >= 0 && maxBytes >= 0)) {
    throw new RangeError(`A budget cannot be ${maxStates} states and ${maxBytes} bytes.`);
  }
  return {
    maxStates: Math.min(maxStates, SOLVER_BUDGET.maxStates),
    maxBytes: Math.min(maxBytes, SOLVER_BUDGET.maxBytes),
  };
}
