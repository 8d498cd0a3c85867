export const AI_LEVELS = ['novice', 'apprentice', 'sage', 'enlightened'] as const;
export type AiLevel = (typeof AI_LEVELS)[number];
