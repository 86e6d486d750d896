// A slot's values in words. A string is never quoted here, since the pattern shows where its author wants that.
import type { Entity } from '../content/fact';
import { groupBy } from '../content/group-by';
import { summaryOf, type Link } from '../content/meaning';
import { rounded } from '../content/values/values';
import { inLowerCase } from '../content/words/common-nouns';
import { capitalised } from '../content/words/words';
import { realizeCached } from '../grammar';
import { nameOf } from '../phrasing/entities';
import { newContext } from '../phrasing/context';
import { asideOf } from '../phrasing/modifiers';
import { followed, pp, words, type Part } from '../phrasing/parts';
import { isShownAsCode } from '../phrasing/quoting';
import type { Language } from '../phrasing/slots';
import { valueWords } from '../phrasing/summaries';
import { phraseOf } from '../phrasing/values';
import { entityOf, type FilledSlot, type Filler } from './bound';
import type { Format } from './syntax';

export interface Item {
  /** The values that read like this. */
  fillers: Filler[];
  text: string;
  /** Its dates and other qualifiers, in parentheses. */
  aside: string;
  entity?: Entity;
  isCode: boolean;
}

const MINOR_WORD = /^(an?|the|and|but|n?or|as|at|by|for|from|in|of|on|to|with|de|la|s)$/;

function inSentence(part: Part, { locale }: Language): string {
  const style = { stops: 'outside', spelling: locale === 'en-GB' ? 'british' : 'american' } as const;
  return realizeCached({
    ...followed(words('X'), pp('of', part), words('x')),
    ending: 'period',
    style,
  }).text.slice('X of '.length, -' x.'.length);
}

function formatted(entity: Entity, { route, fact }: Filler, format: Format | undefined): Entity {
  const { text } = entity;
  if (format === 'raw')
    return {
      ...entity,
      kind: 'text',
      unit: undefined,
      text: route.end.termType === 'BlankNode' ? text : route.end.value,
    };
  if (format === 'day') return { ...entity, text: text.replace(/,? at .*/, '') };
  if (format === 'year' && !entity.isSpan)
    return {
      ...entity,
      kind: 'year',
      text: /^(about|c\.|ca\.|circa) .*|\b\d{3,4}\b( BCE?)?/.exec(text)?.[0] ?? text,
    };
  const respelled = (spell: (word: string, at: number) => string): Entity => ({
    ...entity,
    kind: 'text',
    quoted: false,
    text: valueWords(entity).split(' ').map(spell).join(' '),
  });
  if (format === 'lower') return respelled((word) => inLowerCase(word, 'sure'));
  if (format === 'title')
    return respelled((word, at) =>
      at > 0 && MINOR_WORD.test(word) ? word : word.replace(/^\p{Ll}+\b/u, capitalised),
    );
  return rounded(entity, fact.predicate);
}

/** `isBare` leaves out a name's own article and quotation marks. */
export function itemsOf(
  { fillers, format }: Pick<FilledSlot, 'fillers' | 'format'>,
  language: Language,
  isBare = false,
): Item[] {
  const context = newContext(language);
  const items = fillers.flatMap((filler) => {
    const { value, fact } = filler;
    const values = value.is === 'list' && !value.or && !value.more ? value.items : [value];
    return values.map((own): Item => {
      const given = entityOf({ value: own });
      const entity = given && !given.statement ? formatted(given, filler, format) : undefined;
      const { period, notes } = own.is === 'entity' && own !== value ? { ...filler, ...own } : filler;
      const aside = asideOf(period, notes, context);
      const isName =
        entity?.kind === 'name' && !isBare && !fact.triples[0].predicate.value.endsWith('-ns#type');
      return {
        fillers: [filler],
        entity,
        text: !entity
          ? inSentence(phraseOf(own, 'thing', context), language)
          : isName
            ? inSentence(nameOf(entity), language)
            : valueWords(entity),
        aside: aside ? inSentence(followed(words('y'), aside), language).slice(1) : '',
        isCode: entity !== undefined && isShownAsCode(entity, (fact.claim as Link).property),
      };
    });
  });
  const keyOf = ({ entity, text, aside, fillers: [filler] }: Item): string =>
    [
      text,
      aside,
      entity?.key.startsWith('<') ? entity.key : entity ? '' : summaryOf((filler as Filler).value),
    ].join('\n');
  return groupBy(items, keyOf).map((same) => ({
    ...(same[0] as Item),
    fillers: same.flatMap((item) => item.fillers),
  }));
}

/** What stands before each item of a series: nothing, a comma or "and". */
export function separatorsFor(texts: readonly string[], { locale }: Pick<Language, 'locale'>): string[] {
  const mark = texts.length > 2 && texts.some((text) => /^[^“(]*, /.test(text)) ? ';' : ',';
  const hasSerial = texts.length > 2 && (locale === 'en-US' || mark === ';');
  return texts.map((_, i) =>
    i === 0 ? '' : i < texts.length - 1 ? `${mark} ` : hasSerial ? `${mark} and ` : ' and ',
  );
}
