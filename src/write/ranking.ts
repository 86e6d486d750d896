import { linkIn, MAX_PASSAGE_FACTS, type Fact } from '../content/fact';
import { readBack } from '../neural/read-back';
import type { ScoreJob } from '../neural/score';
import { forModel } from './model-facts';
import type { Models } from './models';
import { fill, reworded, type Filled, type GrammarPattern } from './pattern';
import { isAuthors, wordingIn, type Style } from './shape';

/** One of the grammar's ways to say a planned sentence. */
export interface Alternative extends Filled<GrammarPattern> {
  /** DualEnc's log-probability of it. */
  likelihood?: number;
}

/** The properties of a sentence that have a second wording. */
function rewordable(sentence: Fact[], style: Style): string[] {
  return sentence.flatMap((fact) => {
    const link = linkIn(fact);
    return link && !isAuthors(fact, style) && wordingIn(sentence, fact, style).other ? link.property.iri : [];
  });
}

/** For each sentence of a passage: the grammar's own, then that with each property in turn worded otherwise. */
export function alternativesOf(passage: Fact[][], style: Style): Alternative[][] {
  const all = passage.map((): Alternative[] => []);
  for (const iri of new Set([undefined, ...passage.flatMap((sentence) => rewordable(sentence, style))])) {
    const patterns = passage.map((): GrammarPattern => ({ engine: 'grammar', reworded: iri }));
    for (const [i, one] of (fill(passage, patterns, style, undefined) as Alternative[]).entries()) {
      const isOwn = !iri || one.facts.some((fact) => linkIn(fact)?.property.iri === iri);
      if (isOwn && all[i]?.every(({ text }) => text !== one.text)) all[i].push(one);
    }
  }
  return all;
}

/**
 * A predicate that WebNLG taught goes by its label, so the model judges how people word it. Any other goes by the
 * alternative's own phrase, so the model judges only how that joins the rest.
 */
function jobFor(one: Alternative, style: Style, models: Models): ScoreJob {
  const facts = reworded(one.facts, one.pattern.reworded, style);
  const given = forModel(facts, style, ({ predicate }) => !models.knows(predicate));
  return { plan: [given], wordings: [readBack(one, given)] };
}

/** Has DualEnc score the alternatives of each sentence that has several, all in one batch. */
export async function rank(
  sentences: readonly Alternative[][],
  style: Style,
  models: Models,
  signal?: AbortSignal,
): Promise<void> {
  const open = sentences
    .filter((alternatives) => alternatives.length > 1)
    .flat()
    .filter(({ facts }) => facts.length <= MAX_PASSAGE_FACTS);
  const scores = await models.score(
    open.map((one) => jobFor(one, style, models)),
    signal,
  );
  open.forEach((one, i) => (one.likelihood = scores[i]?.[0]));
}
