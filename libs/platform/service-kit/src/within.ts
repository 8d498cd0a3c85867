/** Its result, or null if it fails or takes longer. For figures that are better missing than waited for. */
export function within<Result>(limitMs: number, attempt: Promise<Result>): Promise<Result | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, limitMs, null);
    void attempt.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}
