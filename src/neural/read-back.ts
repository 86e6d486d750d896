import type { BareFact } from '../content/fact';
import type { WrittenSentence } from '../content/sentence';
import type { Item } from './draft';
import { entitiesOf } from './graph';

const MASCULINE: Partial<Record<string, string>> = { she: 'he', her: 'his' };

/** Words that stand for an entity, and that the model writes as words. */
const RELATIVE = /^(who|whose|which|that)$/i;
const POSSESSIVE = /^(its|his|her)$/i;

function wordsIn(stretch: string): Item[] {
  const words =
    stretch
      .toLowerCase()
      .replace(/^'(?= |$)/, "'s")
      .match(/'s\b|,|[^\s,.“”()]+/g) ?? [];
  return words.map((word) => ({ word: MASCULINE[word] ?? word }));
}

/**
 * The grammar's sentence as the model would have written it, with a slot for each entity however it is called. The
 * model scores a sentence alone, so its first pronoun counts as a name.
 */
export function readBack({ text, spans }: WrittenSentence, facts: readonly BareFact[]): Item[] {
  const entities = entitiesOf(facts);
  const items: Item[] = [];
  let from = 0;
  for (const { fact, role, start, end } of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const [entity, words] = [role === 'predicate' ? undefined : facts[fact]?.[role], text.slice(start, end)];
    if (!entity || start < from || RELATIVE.test(words)) continue;
    const slot = entities.findIndex(({ key }) => key === entity.key);
    const isNamed = items.some((item) => item.slot === slot);
    const at = words.indexOf(entity.text);
    items.push(...wordsIn(text.slice(from, start + Math.max(0, at))));
    if (isNamed && /^(its?|s?he|his|her)$/i.test(words)) items.push({ ...wordsIn(words)[0], slot });
    else
      items.push(
        { slot },
        ...(POSSESSIVE.test(words) || (at < 0 && words.endsWith("'s")) ? [{ word: "'s" }] : []),
      );
    from = at < 0 ? end : start + at + entity.text.length;
  }
  return [...items, ...wordsIn(text.slice(from))];
}
