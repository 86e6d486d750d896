import indefinite from 'indefinite';
import type { Span, WrittenSentence } from '../content/sentence';
import { isFunctionWord, tokenise, wordsOf } from '../content/words/words';
import type { Wordings } from '../lexicon/wordings';
import type { Item } from './draft';
import { entitiesOf } from './graph';
import { slotFactOf, type ModelEntity, type ModelFact, type SlotFact } from './passage-input';
import type { Vocabulary } from './vocabulary';

const FEMININE = new Map([
  ['he', 'she'],
  ['his', 'her'],
  ['him', 'her'],
]);

interface Placed extends Item {
  start: number;
  end: number;
}

/** A predicate's word as its label spells it, and any other as the training texts do. */
function spelled(word: string, facts: readonly SlotFact[], vocabulary: Vocabulary): string {
  const own = facts
    .flatMap(({ predicate }) => [...predicate.split(' '), ...tokenise(predicate)])
    .find((token) => token.toLowerCase() === word);
  const isGiven = own !== word || facts.some(({ isPhrase, words }) => isPhrase && words.includes(word));
  return own && isGiven && !isFunctionWord(word) ? own : vocabulary.spelling(word);
}

/** An article by rule: none before a name that brings its own, and "a" or "an" by the next sound. */
function article(word: string, next: string, entity: ModelEntity | undefined): string {
  if (entity && (/^(the|an?) /i.test(next) || entity.kind === 'code' || /'s /.test(next))) return '';
  if (word === 'the')
    return entity?.person || entity?.kind === 'date' || entity?.definite === false ? '' : word;
  return indefinite(next.replace(/^[^\p{L}\p{N}]+/u, '') || next, { articleOnly: true });
}

/** The commas that the training texts often drop: after "May 9, 1989", and before a relative clause on a name. */
function withCommas(items: readonly Item[], entities: readonly ModelEntity[]): Item[] {
  return items.flatMap((item, i) => {
    const [entity, next] = [item.word === undefined && entities[item.slot ?? -1], items[i + 1]];
    if (!entity || !next || next.word === ',' || next.word === "'s") return item;
    // A clause on the first name would need a second comma, and nothing shows where it ends.
    const isName =
      entity.kind === 'name' &&
      !/^an?$/.test(items[i - 1]?.word ?? '') &&
      items.slice(0, i).some(({ slot }) => slot !== undefined);
    return entity.setOff || (isName && /^(which|who|whose|where)$/.test(next.word ?? ''))
      ? [item, { word: ',' }]
      : item;
  });
}

function layOut(
  items: readonly Item[],
  textOf: (item: Item) => string,
  entities: readonly ModelEntity[],
): { text: string; placed: Placed[] } {
  let text = '';
  const placed: Placed[] = [];
  items.forEach((item, i) => {
    const next = items[i + 1];
    const entity = next?.word === undefined ? entities[next?.slot ?? -1] : undefined;
    let piece =
      next && /^(the|an?)$/.test(item.word ?? '')
        ? article(item.word ?? '', textOf(next), entity)
        : textOf(item);
    const isBare =
      item.word === undefined &&
      (i === 0 ||
        /^(,|and|of|in|on|at|by|to|from|for|with|as|is|was|are|were|.*(s|ed))$/.test(
          items[i - 1]?.word ?? '',
        ));
    if (isBare && items[i - 1]?.word !== "'s" && entities[item.slot ?? -1]?.definite)
      text += text === '' ? 'The' : ' the';
    // "the 2011 season" has its noun already.
    const isInName = items[i - 1]?.word === undefined && text.toLowerCase().endsWith(` ${item.word}`);
    if (piece === '' || isInName || (piece === ',' && !next)) return;
    if (piece === "'s" && /\p{Ll}s$/u.test(text) && !entities[items[i - 1]?.slot ?? -1]?.person) piece = "'";
    if (text === '' && (item.word !== undefined || /^(the|an) /.test(piece)))
      piece = piece.charAt(0).toUpperCase() + piece.slice(1);
    if (text !== '' && item.word !== ',' && item.word !== "'s") text += ' ';
    placed.push({ ...item, start: text.length, end: (text += piece).length });
  });
  return { text: /[.!?]”?$/.test(text) ? text : `${text}.`, placed };
}

/** Of several mentions, the nearest one before a place, else the first one after it. */
function nearest<T extends { start: number }>(mentions: readonly T[], place: number): T | undefined {
  return mentions.findLast(({ start }) => start < place) ?? mentions[0];
}

function spansOf(facts: readonly SlotFact[], placed: readonly Placed[], wordings: Wordings): Span[] {
  return facts.flatMap(({ subject, predicate, object }, fact) => {
    const objects = placed.filter(({ slot }) => slot === object);
    const objectAt =
      objects[facts.slice(0, fact).filter((other) => other.object === object).length] ?? objects[0];
    const anchor = objectAt?.start ?? Infinity;
    const subjectAt = nearest(
      placed.filter(({ slot }) => slot === subject),
      anchor,
    );

    // The predicate is the run of its words nearest to the object, or else the function word that leads to the object.
    const own = wordsOf(predicate);
    const runs: Placed[] = [];
    let open: Placed | undefined;
    for (const item of placed) {
      const word = item.slot === undefined ? (item.word ?? '') : '';
      const isCue = word !== '' && !isFunctionWord(word) && wordings.isCue(word, predicate);
      if (open && (isCue || own.includes(word) || /^(by|in|on|at|from|to)$/.test(word))) open.end = item.end;
      else if ((open = isCue ? { ...item } : undefined)) runs.push(open);
    }
    const leadIn = placed.findLast(({ start, word }) => start < anchor && !/^(the|an?)$/.test(word ?? ''));
    const predicateAt =
      nearest(runs, anchor) ?? (leadIn?.slot === undefined && leadIn?.word !== ',' ? leadIn : undefined);
    return (
      [
        ['subject', subjectAt],
        ['predicate', predicateAt],
        ['object', objectAt],
      ] as const
    ).flatMap(([role, at]) => (at ? [{ fact, role, start: at.start, end: at.end }] : []));
  });
}

/** The model's items as text: names go into the slots, and articles, capitals, some commas and full stops come by rule. */
export function writeOut(
  items: readonly Item[],
  given: readonly ModelFact[],
  vocabulary: Vocabulary,
  wordings: Wordings,
): WrittenSentence {
  const entities: ModelEntity[] = entitiesOf(given);
  const facts = given.map((fact) =>
    slotFactOf(fact, ({ key }) => entities.findIndex((one) => one.key === key)),
  );
  const textOf = ({ word, slot = -1 }: Item): string => {
    const entity = entities[slot];
    if (word === undefined) return entity?.text ?? '';
    return (entity?.gender === 'female' && FEMININE.get(word)) || spelled(word, facts, vocabulary);
  };
  const { text, placed } = layOut(withCommas(items, entities), textOf, entities);
  return { text, spans: spansOf(facts, placed, wordings) };
}
