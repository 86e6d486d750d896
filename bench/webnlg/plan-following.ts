import type { Entity } from '../../src/content/fact';
import { sourceOf } from '../../src/describe/open';
import type { JudgedSentence, Writer } from '../../src/describe/writer';
import { Random } from '../random';
import { asNTriples } from './as-rdf';
import type { Entry } from './corpus';

const BREAK_CHANCE = 0.5;

/** The entities whose names are in a text. A name inside a longer name or a predicate's label does not count. */
function namedIn(text: string, entities: readonly Entity[], labels: readonly string[]): Set<string> {
  let rest = text.toLowerCase();
  const named = new Set<string>();
  for (const name of [...entities.map((entity) => entity.text), ...labels].sort(
    (a, b) => b.length - a.length,
  )) {
    const escaped = name.toLowerCase().replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
    const without = rest.replace(new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, 'gu'), '#');
    if (without !== rest) named.add(name.toLowerCase());
    rest = without;
  }
  return named;
}

/** Reads the text, not the spans. A pronoun may stand for one subject that an earlier sentence named. */
function follows(
  { text, facts }: JudgedSentence,
  entities: readonly Entity[],
  earlier: Set<string>,
): boolean {
  const name = (entity: Entity): string => entity.text.toLowerCase();
  const planned = new Set(facts.flatMap((fact) => [name(fact.subject), name(fact.object)]));
  const named = namedIn(
    text,
    entities,
    facts.map((fact) => fact.predicate).filter((label) => label.includes(' ')),
  );
  const [unnamed, ...more] = [...planned].filter((one) => !named.has(one));
  const byPronoun =
    /\b(it|its|he|his|him|she|her)\b/i.test(text) &&
    facts.some((fact) => name(fact.subject) === unnamed) &&
    earlier.has(unnamed ?? '');
  const others = entities.map(name).filter((one) => named.has(one) && !planned.has(one));
  named.forEach((one) => earlier.add(one));
  return (unnamed === undefined || byPronoun) && more.length === 0 && others.length === 0;
}

/** Under random orders and breaks, as an author might drag them: the share of sentences with just their planned entities. */
export async function planFollowing(
  writer: Writer,
  entries: readonly Entry[],
): Promise<{ share: number; sentences: number }> {
  const random = new Random(1);
  const plans = entries.map((entry) => {
    const { content, graph } = sourceOf({ text: asNTriples(entry.triples), syntax: 'ntriples' });
    const facts = random.shuffled(content.selectTogether(graph.triples).facts);
    const plan: (typeof facts)[] = [];
    for (const fact of facts) {
      if (plan.length === 0 || random.chance(BREAK_CHANCE)) plan.push([]);
      plan.at(-1)?.push(fact);
    }
    return plan;
  });
  const passages = await writer.writePassages(
    sourceOf({ text: '' }),
    plans.filter((plan) => plan.length > 0),
  );
  const verdicts = passages.flatMap((sentences) => {
    const entities = sentences.flatMap(({ facts }) => facts.flatMap((fact) => [fact.subject, fact.object]));
    const distinct = [...new Map(entities.map((entity) => [entity.text, entity])).values()];
    const earlier = new Set<string>();
    return sentences.map((sentence) => follows(sentence, distinct, earlier));
  });
  return { share: verdicts.filter(Boolean).length / verdicts.length, sentences: verdicts.length };
}
