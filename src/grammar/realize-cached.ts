// Descriptions that differ only in words that no rule mentions have the same syntax, so it is worked out once for all.
import { LRUCache } from 'lru-cache';
import type { FunctionalDescription } from './description';
import { english } from './english';
import { sentence } from './english/sentence';
import type { WordToken } from './orthography/token';
import { formOf, type Tokenized } from './orthography/tokenize';
import { realizeWithSpans, spellOut, tokensFor, type Realization } from './realize';
import type { FeatureNode } from './unifier/feature-node';

/** A description's tokens, and those of them that stand for its open words, which are numbered from 0. */
interface Skeleton {
  tokenized: Tokenized;
  slots: { word: WordToken; lex: FeatureNode; number: number }[];
}

/** A `lex` feature in JSON, unless its text is blank, which the grammar rejects. */
const LEX = /"lex":("\s*(?:[^\s"\\]|\\")[^"\\]*(?:\\.[^"\\]*)*")/g;
const STAND_IN = '\ue000';

/** The size is in characters of the keys, each of which holds about 100 bytes. */
const skeletons = new LRUCache<string, Skeleton>({
  maxSize: 500_000,
  sizeCalculation: (_, key) => key.length,
});

/** Every string in the grammar's rules, as JSON. */
let mentioned: Set<string> | undefined;

function skeletonOf(json: string): Skeleton {
  const tokenized = tokensFor(JSON.parse(json) as FunctionalDescription);
  const slots = tokenized.words.flatMap((word) => {
    const [lex, text] = [word.node.child('lex'), word.node.text('lex')];
    return lex && text?.startsWith(STAND_IN) ? { word, lex, number: Number(text.slice(1)) } : [];
  });
  return { tokenized, slots };
}

/** As `realizeWithSpans`, and several times as quick where the same construction has come up before. */
export function realizeCached(description: FunctionalDescription): Realization {
  const closed = (mentioned ??= new Set(JSON.stringify([english, sentence]).match(/"[^"]*"/g)));
  const json = JSON.stringify(description);
  if (json.includes(STAND_IN)) return realizeWithSpans(description);
  const open: string[] = [];
  const key = json.replace(LEX, (feature, text: string) =>
    closed.has(text) ? feature : `"lex":"${STAND_IN}${open.push(JSON.parse(text) as string) - 1}"`,
  );
  let skeleton = skeletons.get(key);
  if (!skeleton) skeletons.set(key, (skeleton = skeletonOf(key)));
  for (const { word, lex, number } of skeleton.slots) {
    lex.atom = open[number];
    word.form = formOf(word.node, skeleton.tokenized.style);
  }
  return spellOut(skeleton.tokenized);
}
