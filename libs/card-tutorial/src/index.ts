export type { MoveName } from './script';
export { advance, nextMove, replayTutorial, type Tutorial, tutorialBefore, TUTORIAL_RULES } from './tutorial';
