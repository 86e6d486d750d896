import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemCause, writeAtomically } from '../store/atomic-write';
import { print } from './terminal';

type Piece = string | Uint8Array;

/** More bytes than this wait on the disk. */
const HELD = 2 ** 24;

/** Output that waits until it is whole. Its file has no name, so an interrupted run leaves nothing behind. */
class Spool {
  private file: number | undefined;
  private held: Uint8Array[] = [];
  private size = 0;

  add(piece: Piece): void {
    const bytes = Buffer.from(piece);
    this.held.push(bytes);
    if ((this.size += bytes.length) < HELD) return;
    try {
      if (this.file === undefined) {
        const path = join(tmpdir(), `rdf-prose-${randomUUID()}`);
        this.file = openSync(path, 'wx+', 0o600);
        rmSync(path);
      }
      writeFileSync(this.file, Buffer.concat(this.held));
    } catch (cause) {
      throw new Error(
        `Cannot keep the output in ${tmpdir()}: ${systemCause(cause)}. Set TMPDIR to another folder, or use standard output.`,
        { cause },
      );
    }
    [this.held, this.size] = [[], 0];
  }

  *pieces(): Iterable<Uint8Array> {
    const buffer = Buffer.allocUnsafe(this.file === undefined ? 0 : HELD);
    for (
      let at = 0, size;
      this.file !== undefined && (size = readSync(this.file, buffer, 0, HELD, at));
      at += size
    )
      yield buffer.subarray(0, size);
    yield Buffer.concat(this.held);
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
  }
}

/**
 * To standard output piece by piece, or to a file whole or not at all. Without any piece, no file is written, nor
 * where `check` throws after the last piece.
 */
export async function output(
  pieces: AsyncIterable<Piece>,
  file: { path: string; check(): void } | undefined,
): Promise<void> {
  if (file === undefined) {
    for await (const piece of pieces) await print(piece);
    return;
  }
  let spool: Spool | undefined;
  try {
    for await (const piece of pieces) (spool ??= new Spool()).add(piece);
    if (!spool) return;
    file.check();
    writeAtomically(file.path, spool);
  } finally {
    spool?.close();
  }
}
