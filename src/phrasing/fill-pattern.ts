// Puts names and values into a pattern's slots. Pronouns, articles, capitals and closing commas come by rule.
import indefinite from 'indefinite';
import type { Entity, Fact, Locale } from '../content/fact';
import type { Span, WrittenSentence } from '../content/sentence';
import { slotIn, tokensIn, type Pattern, type Shape } from '../content/shape';
import { canBe } from '../content/words/word-classes';
import { capitalised, isFunctionWord, opensInLowerCase } from '../content/words/words';
import { realizeCached } from '../grammar';
import { relativePronoun } from './blocks';
import { nameOf, needsClosingComma } from './entities';
import { followed, noun, pp, words, type Part } from './parts';
import { predicateTokens } from './pattern-spans';
import type { Referring } from './referring';
import type { Filling, SlotValue } from './slots';

/** After these a subject comes. Anywhere else it is an object: "of him". */
const BEFORE_SUBJECT = /^(|,|;|and|but|while|where|which|that|whom)$/;

/** Whether a pattern has each value once, and each subject. */
export function isComplete(pattern: Pattern, { slots, facts }: Shape): boolean {
  const used = tokensIn(pattern).flatMap((token) => slotIn(token) ?? []);
  return (
    used.every((slot) => slot < slots.length) &&
    slots.every((_, slot) => {
      const count = used.filter((one) => one === slot).length;
      return count === 1 || (count > 1 && facts.some(({ subject }) => subject === slot));
    })
  );
}

/** A phrase as it stands in mid-sentence, or at the start. */
export function textOf(part: Part, as: 'subject' | 'object' | 'possessor', opens: boolean): string {
  const placed = {
    subject: part.cat === 'pronoun' ? { ...part, case: 'subjective' as const } : part,
    object: pp('of', part),
    possessor: noun('x', { possessor: part }),
  }[as];
  const { text } = realizeCached({ ...followed(words('X'), placed, words('x')), ending: 'period' });
  const own = text.slice(
    as === 'object' ? 'X of '.length : 'X '.length,
    as === 'possessor' ? -' x x.'.length : -' x.'.length,
  );
  // A name is never respelled.
  return opens && (part.cat !== 'proper' || !own.startsWith(part.lex ?? '')) ? capitalised(own) : own;
}

class Filler {
  private text = '';
  /** Where each token went. */
  private readonly places: { start: number; end: number; isCode?: boolean }[] = [];
  private readonly written = new Set<number>();
  private needsComma = false;
  /** The subjects of its clauses so far. */
  readonly subjects: Entity[] = [];

  constructor(
    private readonly tokens: readonly string[],
    private readonly filling: Filling,
    private readonly referring: Referring,
  ) {}

  write(facts: readonly Fact[]): WrittenSentence {
    this.tokens.forEach((token, at) => {
      const slot = slotIn(token);
      if (slot === undefined) return this.addWord(token, at);
      const value = this.valueIn(slot);
      if (value) this.addValue(value, at);
      else this.addSubject(slot, at);
      this.written.add(slot);
      const subject = this.subjectIn(slot);
      if (subject) this.subjects.push(subject);
    });
    return { text: /[.!?]”?$/.test(this.text) ? this.text : `${this.text}.`, spans: this.spans(facts) };
  }

  /** Undefined once it has been written. */
  private valueIn(slot: number | undefined): SlotValue | undefined {
    const { shape, statements } = this.filling;
    const isOpen = slot !== undefined && !this.written.has(slot) && slot !== 0;
    return isOpen ? statements[shape.facts.findIndex(({ value }) => value === slot)]?.value : undefined;
  }

  private subjectIn(slot: number | undefined): Entity | undefined {
    const { shape, statements } = this.filling;
    return statements[shape.facts.findIndex(({ subject }) => subject === slot)]?.subject;
  }

  private add(piece: string, at: number): void {
    const isAttached = /^([,;:)]|'s?)$/.test(piece) || /^$|\($/.test(this.text);
    if (piece && this.needsComma && !/^[,;:)(']/.test(piece)) this.text += ',';
    if (piece && !isAttached) this.text += ' ';
    this.places[at] = { start: this.text.length, end: (this.text += piece).length };
    if (piece) this.needsComma = false;
  }

  private addWord(word: string, at: number): void {
    const [before, next] = [this.tokens[at - 1], this.tokens[at + 1] ?? ''];
    const value = this.valueIn(slotIn(next));
    let piece = word;
    // A subject has brought its own possessive, and a value may bring its own article.
    if (word === "'s" && this.places[at - 1]?.isCode !== undefined) piece = '';
    else if (/^(the|an?)$/i.test(word) && /^(the|an?) /i.test(value?.text ?? '')) piece = '';
    else if (/^an?$/i.test(word))
      piece =
        value?.kind === 'class'
          ? (value.article ?? word)
          : indefinite((value?.text || next).replace(/^[^\p{L}\p{N}]+/u, '') || 'x', { articleOnly: true });
    else if (/^(who|which)$/.test(word) && before === ',') {
      const host = this.subjectIn(slotIn(this.tokens[at - 2]));
      if (host) piece = (relativePronoun(host) as { lex: string }).lex;
    } else if (/^(who|that)$/.test(word) && this.filling.shape.slots[slotIn(before) ?? -1]?.kind === 'class')
      piece = this.subjects.at(-1)?.person ? 'who' : 'that';
    else if (word === 'who' && !this.subjects.at(-1)?.person) piece = 'that';
    this.add(this.text === '' ? capitalised(piece) : piece, at);
  }

  private addValue({ text, article, setOff, kind }: SlotValue, at: number): void {
    const lead = this.tokens.slice(0, at).map((token) => token.toLowerCase());
    const words = lead.slice(
      lead.findLastIndex((token) => isFunctionWord(token) || slotIn(token) !== undefined),
    );
    // "the format #1" and "a large #1" have their article.
    const hasArticle =
      /^(the|an?|'s)$/.test(words[0] ?? '') &&
      (words.length === 1 || kind === 'class' || canBe(words.at(-1) ?? '', 'noun'));
    if (article && !hasArticle) this.add(this.text === '' ? capitalised(article) : article, at);
    this.add(this.text === '' && /^(the|an?) /.test(text) ? capitalised(text) : text, at);
    if (text) this.needsComma = setOff;
  }

  private addSubject(slot: number, at: number): void {
    const entity = this.subjectIn(slot) as Entity;
    const isSubject = BEFORE_SUBJECT.test(this.tokens[at - 1] ?? '');
    const as = this.tokens[at + 1] === "'s" ? 'possessor' : isSubject ? 'subject' : 'object';
    const isAlone = this.subjects.every(({ key }) => key === entity.key);
    // A pronoun takes no aside, and cannot follow a value that could be meant as well.
    const isMain = isSubject && isAlone && this.tokens[at + 1] !== ',' && slotIn(this.tokens[0]) !== 1;
    const owned = as === 'possessor' ? this.tokens[at + 2] : undefined;
    const short = this.written.has(slot)
      ? isAlone && this.referring.again(entity)
      : slot === 0 &&
        this.referring.opening(entity, isMain ? (owned ? 'possessor' : 'subject') : 'inner', owned);
    const kind = !short && !this.written.has(slot) && this.referring.introduction(entity, false);
    // A label is never respelled, so one in lower case opens a sentence in quotation marks.
    const quoted =
      at === 0 &&
      entity.kind === 'name' &&
      !entity.common &&
      !entity.isTerm &&
      entity.text.includes(' ') &&
      opensInLowerCase(entity.text);
    const part = short || nameOf(quoted ? { ...entity, quoted } : entity);
    if (kind) this.add(`${at === 0 ? 'The' : 'the'} ${kind}`, at);
    const text = textOf(part, as, this.text === '');
    this.add(this.text === '' && short && entity.person ? capitalised(text) : text, at);
    const ending = /'s?$/.exec(text)?.[0].length ?? 0;
    const { start = 0, end = 0 } = this.places[at] ?? {};
    const quote = Number(text.startsWith('“'));
    this.places[at] = {
      start: start + quote,
      end: end - (as === 'possessor' ? ending : 0) - quote,
      isCode: entity.kind === 'code' && part.cat === 'proper',
    };
    this.needsComma =
      as !== 'possessor' && part.cat === 'proper' && needsClosingComma({ ...entity, text: part.lex ?? '' });
  }

  private spans(facts: readonly Fact[]): Span[] {
    const { tokens, places } = this;
    const { shape, statements } = this.filling;
    const predicates = predicateTokens(tokens, shape.facts);
    return statements.flatMap(({ facts: own, value }, i) => {
      const { subject, value: slot } = shape.facts[i] as Shape['facts'][number];
      const at = tokens.indexOf(`#${slot}`);
      const { start: from = 0, end: to = 0 } = places[at] ?? {};
      const { isCode, ...named } = places[
        Math.max(tokens.lastIndexOf(`#${subject}`, at), tokens.indexOf(`#${subject}`))
      ] ?? { start: 0, end: 0 };
      const said: { start: number; end: number }[] = [];
      for (const { start, end } of predicates[i]?.flatMap((one) => places[one] ?? []) ?? []) {
        const open = said.at(-1);
        if (open && /^ ((the|an?) )?$/.test(this.text.slice(open.end, start))) open.end = end;
        else said.push({ start, end });
      }
      const numbers = own.map((fact) => facts.indexOf(fact));
      const objects =
        slot === 0 ? [{ fact: 0, role: 'object' as const, start: 0, end: to - from }] : value.spans;
      return [
        ...numbers.flatMap((fact): Span[] => [
          { fact, role: 'subject', ...named, ...(isCode && { code: true }) },
          ...said.map((place): Span => ({ fact, role: 'predicate', ...place })),
          ...(value.kind === 'flag' ? said.map((place): Span => ({ fact, role: 'object', ...place })) : []),
        ]),
        ...objects.map((span) => ({
          ...span,
          fact: numbers[span.fact] ?? 0,
          start: from + span.start,
          end: from + span.end,
        })),
      ];
    });
  }
}

/** In American English the grammar sets a comma before the last of a series, so a pattern gets one too. */
function withSerialComma(pattern: Pattern): Pattern {
  return pattern.replace(
    /^((?:[^,]*, )?#0(?:'s)? [^,]+(?:, (?:is|was|has|had|an?|the|#\d+|[a-z]+s) (?:(?! and )[^,])+)+) and /,
    '$1, and ',
  );
}

/** For a pattern that `isComplete`. The spans number `facts`, which are the filling's in any order. */
export function fillPattern(
  pattern: Pattern,
  filling: Filling,
  facts: readonly Fact[],
  referring: Referring,
  locale: Locale,
): WrittenSentence {
  const tokens = tokensIn(locale === 'en-GB' ? pattern : withSerialComma(pattern));
  const filler = new Filler(tokens, filling, referring);
  const sentence = filler.write(facts);
  const opensWithValue = (slotIn(tokens[0]) ?? 0) > 0;
  referring.endSentence(
    opensWithValue ? [] : filler.subjects,
    facts.map(({ object }) => object),
  );
  return sentence;
}
