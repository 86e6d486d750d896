// Standard output and standard error, which may share a terminal with the progress line.
const ERASE = '\r\x1b[K';

let shown = '';
/** Whether the cursor stands after output, which a progress line would overwrite. */
let isInLine = false;

/** An empty text takes the line away. Nothing is shown where standard error is no terminal. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY || isInLine || text === shown) return;
  shown = text;
  // A line that wraps could not be erased. The count is at the end.
  stderr.write(ERASE + text.slice(-((stderr.columns || 80) - 1)));
}

export function printMessage(line: string): void {
  showProgress('');
  process.stderr.write(`${line}\n`);
}

/** Waits until the reader has taken it, so that a slow one does not fill the memory and a closed pipe is noticed. */
export async function print(piece: string | Uint8Array): Promise<void> {
  if (piece.length === 0) return;
  if (process.stdout.isTTY) {
    showProgress('');
    isInLine = piece.at(-1) !== '\n';
  }
  // After a failure, the stream's listener ends the process.
  await new Promise<void>((resolve) => process.stdout.write(piece, (error) => error || resolve()));
}
