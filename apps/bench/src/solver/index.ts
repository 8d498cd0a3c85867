export { benchSolver, type SolverFigures } from './bench-solver';
