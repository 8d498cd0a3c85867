const WIDTH = 30;

/** Redraws one line on a terminal. Anywhere else it prints a line for each tenth, to keep logs short. */
export function progressBar(output: NodeJS.WriteStream): (share: number) => void {
  const startedAt = performance.now();
  const steps = output.isTTY ? 100 : 10;
  let shown = -1;
  return (share) => {
    const step = Math.floor(share * steps);
    if (step === shown) return;
    shown = step;
    const bar = '█'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '░');
    const line = `${bar} ${String(Math.floor(share * 100)).padStart(3)}%  ${Math.round((performance.now() - startedAt) / 1000)} s`;
    output.write(output.isTTY ? `\r${line}${share === 1 ? '\n' : ''}` : `${line}\n`);
  };
}
