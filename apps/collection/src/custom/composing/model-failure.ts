import { Problem } from '@parlor/contracts';

const FAILURES = {
  model_timeout: [504, 'The model took too long to answer.'],
  model_busy: [503, 'The model is busy. Try again in a little while.'],
  model_unavailable: [502, 'The model cannot be reached just now.'],
  model_out_of_quota: [502, "This server's credit with the model has run out. Its operator can renew it."],
  model_misconfigured: [
    502,
    "The model turned down this server's request. Its operator should check the settings.",
  ],
  model_refused: [422, 'The model would not write a card from this thought. Try putting it another way.'],
  model_bad_reply: [502, "The model's reply was not a card. Try again."],
} as const;

/** Its `reason` is for the log. It never quotes the model's server, which may echo the key or the thought. */
export class ModelFailure extends Problem {
  constructor(
    code: keyof typeof FAILURES,
    readonly reason: string,
    extra: { retryAfter?: number } = {},
  ) {
    const [status, detail] = FAILURES[code];
    super(status, code, `${detail} None of today's cards was used.`, extra);
  }
}
