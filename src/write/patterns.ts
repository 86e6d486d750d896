// Writes passages: once for each shape it works out the patterns, and for each passage it fills them in.
import { LRUCache } from 'lru-cache';
import type { Fact } from '../content/fact';
import { isFunctionWord } from '../content/words/words';
import type { GeneratorName } from '../neural/networks';
import { isolate } from '../plan/author-plan';
import { bestOf, hasSlip } from './candidates';
import { isClean, type Judge, type JudgedSentence } from './judge';
import type { Models } from './models';
import { checkEachOwn, type CheckedPatterns } from './own-check';
import { generatorsPatterns } from './own-text';
import { fill, PLAIN, type Filled, type Pattern } from './pattern';
import { propose } from './proposals';
import { alternativesOf, rank } from './ranking';
import { hasShape, shapeOf } from './shape';

export const ENGINES = ['auto', 'dualenc', 'planenc', 'grammar'] as const;
export type EngineChoice = (typeof ENGINES)[number];

const CACHED_SHAPES = 10_000;

async function bestPatterns(passages: readonly Fact[][][], judge: Judge): Promise<Pattern[][]> {
  const { style, signal } = judge;
  const request = { generator: 'dualenc', phrased: true, signal } as const;
  const proposals = await judge.ifModels((models) => propose(passages, style, models, request));
  const alternatives = passages.map((passage) => alternativesOf(passage, style));
  await judge.ifModels((models) => rank(alternatives.flat(), style, models, signal));
  const patterns: Pattern[][] = [];
  for (const ranked of alternatives) patterns.push(await bestOf(ranked, proposals ?? new Map(), judge));
  return patterns;
}

function isPlain(pattern: Pattern): boolean {
  return pattern.engine === 'grammar' && pattern.reworded === undefined;
}

/** What no stand-in shows: a value in lower case that opens a sentence, and the plural in "has 1 floors". */
function isMisspelled({ text, spans, engine }: Filled, plain: Filled): boolean {
  if (/^\p{Ll}/u.test(text) && text.split(' ')[0] !== plain.text.split(' ')[0]) return true;
  return (
    engine !== 'grammar' &&
    spans.some(({ start, end }) => {
      const next = /^1 (\p{L}+)/u.exec(text.slice(start))?.[1];
      return end === start + 1 && next !== undefined && !isFunctionWord(next);
    })
  );
}

/** A model's sentence was chosen for stand-ins, so it is read beside its neighbours with these values too. */
async function slipsIn(
  filled: readonly Filled[],
  plain: readonly Filled[],
  judge: Judge,
): Promise<boolean[]> {
  if (filled.every(({ engine }) => engine === 'grammar')) return [];
  const { outcome, sentences } = await judge.read(filled);
  // The next sentence's pronoun must still be understood.
  return filled.map(
    (one, i) =>
      one.engine !== 'grammar' &&
      (!sentences.slice(i, i + 2).every(isClean) ||
        hasSlip(one, i, outcome, plain[i] as Filled, judge.style)),
  );
}

/** The patterns of the shapes that have come up, by engine and `Shape.key`. */
export class Patterns {
  private readonly known = new LRUCache<string, Pattern[]>({ max: CACHED_SHAPES });
  private readonly checked: CheckedPatterns = new LRUCache({ max: CACHED_SHAPES });

  constructor(private readonly models: Models | undefined) {}

  /** The checked sentences of planned passages. All their new shapes go to the models together. */
  async write(
    passages: readonly Fact[][][],
    engine: EngineChoice,
    judge: Judge,
  ): Promise<JudgedSentence[][]> {
    const patterns = engine === 'grammar' ? [] : await this.patternsOf(passages, engine, judge);
    const written: JudgedSentence[][] = [];
    for (const [i, passage] of passages.entries())
      written.push(await this.filledIn(passage, patterns[i] ?? [], engine, judge));
    return written;
  }

  /** A pattern gives way to the grammar's plain sentence if it does not suit these values. Only `auto` asks that it raise no finding. */
  private async filledIn(
    passage: Fact[][],
    patterns: Pattern[],
    engine: EngineChoice,
    judge: Judge,
  ): Promise<JudgedSentence[]> {
    const filled = fill(passage, patterns, judge.style, this.models);
    const plain = patterns.every(isPlain) ? [] : fill(passage, [], judge.style, this.models);
    const sentences = await checkEachOwn(filled, judge, this.checked);
    const slips = engine === 'auto' ? await slipsIn(filled, plain, judge) : [];
    const unsuited = sentences.findIndex(
      (one, i) =>
        !isPlain(one.pattern) &&
        (isMisspelled(one, plain[i] as Filled) || (engine === 'auto' && !isClean(one)) || slips[i]),
    );
    if (unsuited >= 0) return this.filledIn(passage, patterns.with(unsuited, PLAIN), engine, judge);
    return sentences.map((one) => ({ ...one, pickedFrom: (one.pattern as typeof PLAIN).pickedFrom }));
  }

  private async patternsOf(
    passages: readonly Fact[][][],
    engine: 'auto' | GeneratorName,
    judge: Judge,
  ): Promise<Pattern[][]> {
    const [found, open] = [new Map<string, Pattern[]>(), new Map<string, Fact[][]>()];
    const keys = passages.map((passage) =>
      isolate(passage, (facts) => !hasShape(facts)).map((stretch) => {
        if (!stretch.every(hasShape)) return undefined;
        const shape = shapeOf(stretch, judge.style);
        const key = `${engine} ${shape.key}`;
        const known = this.known.get(key);
        if (known) found.set(key, known);
        else open.set(key, shape.sentences);
        return key;
      }),
    );
    const fresh = await (engine === 'auto'
      ? bestPatterns([...open.values()], judge)
      : generatorsPatterns([...open.values()], engine, this.models as Models, judge));
    [...open.keys()].forEach((key, i) => {
      found.set(key, fresh[i] ?? []);
      // What was chosen while the models were failing must not outlast the failure.
      if (judge.models === this.models) this.known.set(key, fresh[i] ?? []);
    });
    return keys.map((own) => own.flatMap((key) => found.get(key ?? '') ?? PLAIN));
  }
}
