export type { Change } from './changes/change';
export { enqueue } from './changes/queue';
export { useChanges } from './changes/use-changes';
