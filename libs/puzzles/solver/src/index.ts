export { advise, type Advice } from './advice';
export { SOLVER_BUDGET, type Budget } from './budget';
export { checkPar, type ParCheck } from './check-par';
export { plainSearch } from './plain-search';
export { solve, type Verdict } from './solve';
export { countSolutions, type SolutionCount } from './count-solutions';
