export { benchSolver, type SolverFigures } from './bench-solver';
export { hardBoards } from './hard-boards';
