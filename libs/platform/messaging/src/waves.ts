const WAVE_MS = 500;

interface Wave {
  size: number;
  readonly left: Promise<void>;
  leave(): void;
}

/** Lets work start in waves, so that it shares transactions. After a calm, and when a wave is full, none waits. */
export class Waves {
  private leftAt = -Infinity;
  private gathering: Wave | undefined;

  constructor(private readonly fullAt: number) {}

  join(): Promise<void> {
    const wave = (this.gathering ??= this.gather());
    if (++wave.size >= this.fullAt) wave.leave();
    return wave.left;
  }

  private gather(): Wave {
    let resolve: () => void;
    const left = new Promise<void>((settle) => (resolve = settle));
    const leave = (): void => {
      if (this.gathering?.left !== left) return;
      [this.gathering, this.leftAt] = [undefined, performance.now()];
      resolve();
    };
    setTimeout(leave, Math.max(0, this.leftAt + WAVE_MS - performance.now()));
    return { size: 0, leave, left };
  }
}
