/** A line on a terminal that shows how far a long job has come. Elsewhere it shows nothing. */
interface Progress {
  update(done: number, total: number): void;
  /** Takes the line away, before other output or at the end. */
  clear(): void;
}

const REDRAW_MILLISECONDS = 100;

export function progressLine(noun: string): Progress {
  const { stderr } = process;
  const start = performance.now();
  let drawnAt = start;
  let visible = false;
  return {
    update(done, total) {
      const now = performance.now();
      if (!stderr.isTTY || now - drawnAt < REDRAW_MILLISECONDS) return;
      const seconds = Math.ceil(((now - start) * (total - done)) / Math.max(1, done) / 1000);
      stderr.write(`\r${done} of ${total} ${noun}, about ${seconds} s left`);
      stderr.clearLine(1);
      drawnAt = now;
      visible = true;
    },
    clear() {
      if (!visible) return;
      stderr.cursorTo(0);
      stderr.clearLine(1);
      visible = false;
    },
  };
}
