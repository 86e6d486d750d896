import { withSharedVerbs } from './aggregation';
import { hasNoun, restates, type Told } from './links';
import { wordLinks } from './modifiers';
import { be, clause, noun, sharing, type Part } from './parts';
import { phraseOf } from './values';
import { valueNoun, wordingFor, type Context } from './wordings';

/** A further node of one property, in a sentence of its own: "Another release is a version…", "A third was…". `count` starts at 2. */
export function anotherOf({ link, fact = 0 }: Told, count: number, context: Context): Part | undefined {
  const { value, property } = link;
  if (value.is !== 'node' || value.links.length === 0 || !hasNoun(wordingFor(link, context).frame))
    return undefined;
  const own = valueNoun(property, context);
  const inner = { ...context, inside: fact };
  const ordinal: Part = {
    cat: 'number',
    value: count,
    ordinal: true,
    format: count <= 10 ? 'words' : 'grouped',
  };
  const subject = context.marks.on(
    noun(own, count === 2 ? { determiner: 'another' } : { definite: false, describer: ordinal }),
    [{ fact, role: 'predicate' }],
  );
  const said =
    restates(value.noun, own) && (value.noun?.length ?? 0) <= own.length
      ? wordLinks(value.links, inner, true, value.noun ?? own)
      : [];
  const predications =
    said.length > 0 && said.every(({ owned }) => !owned)
      ? withSharedVerbs(said)
      : [be(phraseOf(value, 'thing', inner))];
  const marked = predications.map((one) => ({
    ...one,
    rest: one.rest.map((part) => context.marks.on(part, [{ fact, role: 'object' }])),
  }));
  return marked.length === 1 && marked[0] ? clause(subject, marked[0]) : sharing(subject, marked);
}
