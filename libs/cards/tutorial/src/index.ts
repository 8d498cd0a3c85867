export { cardPlayedIn, type MoveName } from './script';
export { advance, nextMove, replayTutorial, type Tutorial, tutorialBefore } from './tutorial';
