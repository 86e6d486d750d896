// A pattern is how the sentences of one shape are worded. It is plain data, and holds no name or value.
import { linkIn, type Fact } from '../content/fact';
import type { WrittenSentence } from '../content/sentence';
import type { Item } from '../neural/draft';
import type { GeneratorName } from '../neural/networks';
import { phrase } from '../phrasing/phrase';
import { forModel } from './model-facts';
import type { Models } from './models';
import { wordingIn, type Style } from './shape';

/** The lexicon's words. The grammar joins them anew for each subject, with its pronouns, articles and agreement. */
export interface GrammarPattern {
  engine: 'grammar';
  /** The property that has its second wording, if any has. */
  reworded?: string;
  /** How many of the grammar's wordings DualEnc ranked, where this is the one that it picked. */
  pickedFrom?: number;
}

/** Words round slots, which number the sentence's entities in order of appearance. */
export interface ModelPattern {
  engine: GeneratorName;
  items: Item[];
  /** Whether the model was given the lexicon's phrases, and not the predicates' labels. */
  phrased: boolean;
}

export type Pattern = GrammarPattern | ModelPattern;

/** The grammar's sentence in the lexicon's first wordings. */
export const PLAIN: GrammarPattern = { engine: 'grammar' };

/** A pattern with the names and values of some facts in it. */
export interface Filled<P extends Pattern = Pattern> extends WrittenSentence {
  engine: P['engine'];
  facts: Fact[];
  pattern: P;
}

/** A sentence's facts, with one property's second wording in the place of its first. */
export function reworded(sentence: Fact[], iri: string | undefined, style: Style): Fact[] {
  return sentence.map((fact) => {
    if (iri === undefined || linkIn(fact)?.property.iri !== iri) return fact;
    const wording = wordingIn(sentence, fact, style);
    const { frame, other = frame } = wording;
    return { ...fact, claim: { ...fact.claim, wording: { ...wording, frame: other, other: frame } } };
  });
}

/** Articles, quotation marks, commas and "he" or "she" follow the facts' own entities. */
export function fillSlots(pattern: ModelPattern, facts: Fact[], style: Style, models: Models): Filled {
  const given = forModel(facts, style, () => pattern.phrased);
  return { ...models.writeOut(pattern.items, given), engine: pattern.engine, facts, pattern };
}

/** Whether a sentence opens with the next one's subject, and has no other. */
function keepsTopic({ facts, spans }: Filled, [next]: readonly Fact[]): boolean {
  const [first] = spans.filter(({ role }) => role !== 'predicate').sort((a, b) => a.start - b.start);
  return first?.role === 'subject' && facts.every(({ subject }) => subject.key === next?.subject.key);
}

/** A passage's text, given a pattern for each of its sentences. */
export function fill(
  passage: readonly Fact[][],
  patterns: readonly Pattern[],
  style: Style,
  models: Models | undefined,
): Filled[] {
  const worded = passage.map((facts, i) => {
    const pattern = patterns[i];
    return pattern?.engine === 'grammar' ? reworded(facts, pattern.reworded, style) : facts;
  });
  let byGrammar = phrase(worded, style.lexicon, style.locale);
  return passage.map((facts, i) => {
    const [pattern = PLAIN, next] = [patterns[i], passage[i + 1]];
    if (pattern.engine === 'grammar' || !models)
      return { ...(byGrammar[i] as WrittenSentence), engine: 'grammar', facts, pattern };
    const filled = fillSlots(pattern, facts, style, models);
    // The grammar's pronouns count on its own earlier sentences. After one that moves the topic, it starts afresh.
    if (next && !keepsTopic(filled, next))
      byGrammar = [...byGrammar.slice(0, i + 1), ...phrase(worded.slice(i + 1), style.lexicon, style.locale)];
    return filled;
  });
}
