export { benchSolver } from './bench-solver';
export { hardBoards } from './hard-boards';
