// The models' answers, kept between runs. A question is stored only as its hash, and no answer has a name or a value.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { version } from '../../package.json';
import { DIGESTS_FILE } from '../runtime/model-digests';
import { recordedDigests } from '../runtime/model-files';
import type { RuntimeOptions } from '../runtime/runtime';

const MOST_ANSWERS = 50_000;
/** A longer file is started afresh. */
const MOST_BYTES = 16e6;
/** A file that no run has added to for so long is of models that are gone. */
const KEPT_MILLISECONDS = 90 * 24 * 3600e3;

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);
}

/** Each release, set of models and choice of device has its own file. */
export function cacheFileFor(folder: string, { models, device }: RuntimeOptions): string {
  const files = readdirSync(models).filter(
    (name) => /\.(onnx|weights|json)$/.test(name) && name !== DIGESTS_FILE,
  );
  const stamps = files
    .map((name) => statSync(join(models, name)))
    .map(({ size, mtimeMs }) => [size, mtimeMs]);
  return join(folder, `answers-${hashOf([version, device, recordedDigests(models), stamps])}.jsonl`);
}

export class AnswerCache {
  private readonly answers = new LRUCache<string, object>({ max: MOST_ANSWERS });
  private opened: { path?: string } | undefined;

  /** Without a `file`, or where it cannot be used, answers last as long as the process. */
  constructor(private readonly file?: () => string) {}

  get isEmpty(): boolean {
    this.opened ??= this.open();
    return this.answers.size === 0;
  }

  get(key: string): object | undefined {
    this.opened ??= this.open();
    return this.answers.get(key);
  }

  add(answers: readonly [key: string, answer: object][], isLasting: boolean): void {
    for (const [key, answer] of answers) this.answers.set(key, answer);
    const { path } = (this.opened ??= this.open());
    if (!path || !isLasting) return;
    try {
      // One write, so that the lines of two processes do not mix.
      appendFileSync(path, answers.map((one) => `\n${JSON.stringify([hashOf(one), ...one])}`).join(''));
    } catch {
      this.opened = {};
    }
  }

  private open(): { path?: string } {
    try {
      const path = this.file?.();
      if (!path) return {};
      const folder = dirname(path);
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      for (const name of readdirSync(folder).filter((one) => /^answers-[\w-]{22}\.jsonl$/.test(one))) {
        const { size, mtimeMs } = statSync(join(folder, name));
        if (size > MOST_BYTES || Date.now() - mtimeMs > KEPT_MILLISECONDS)
          rmSync(join(folder, name), { force: true });
      }
      if (existsSync(path)) for (const line of readFileSync(path, 'utf8').split('\n')) this.read(line);
      return { path };
    } catch {
      return {};
    }
  }

  /** A line starts with its own checksum. One that was cut short or changed is asked again. */
  private read(line: string): void {
    try {
      const [checksum, ...entry] = JSON.parse(line) as [string, string, object];
      if (checksum === hashOf(entry)) this.answers.set(...entry);
    } catch {
      return;
    }
  }
}
