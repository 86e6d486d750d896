import { Anaphors, POSSESSIVE } from './anaphors';
import type { Referent } from './cast';
import type { Item, Page, ReadSentence } from './page';
import { isFinite, isParticiple } from './roots';
import { RELATIVE, segmentsOf, subjectAt, verbAt } from './segments';
import {
  AUXILIARIES,
  DETERMINERS,
  DOUBTS,
  isContentWord,
  LIMITS,
  NEGATIONS,
  PREPOSITIONS,
} from './word-lists';

/** What a sentence says of a subject up to one mention, its object, or up to the end of a clause that has none. */
export interface Statement {
  sentence: ReadSentence;
  subject?: Item;
  object?: Item;
  /** The words between them, with those that it shares with an earlier statement. */
  words: Item[];
  /** Those that it does not share. */
  own: Item[];
  /** "pages" in "has 200 pages". */
  tail: Item[];
  /** It has no verb of its own: "the ship Tern" says what Tern is. */
  implied?: boolean;
}

interface Clause {
  subject?: Item;
  last?: Statement;
  /** It has said what its subject is, so what follows the noun is about the subject. */
  isTyped?: boolean;
  /** A comma has parted its verbs already, so the next one does not end it. */
  isList?: boolean;
  opener?: string;
}

const implicit = (word: string, { start }: Item): Item => ({ word, start, end: start });

/** Reads one sentence's clauses, far enough to tell what is said of whom. */
class SentenceReader {
  readonly statements: Statement[] = [];
  private clauses: Clause[] = [{}];
  private lastMention: Item | undefined;
  /** The earlier subjects in "Ann and Bo were born in York". */
  private partners: Item[] = [];
  private waiting: Item[][] = [];
  /** The words of the verbs that had waited, for the further values of "written and directed by Ann and Bo". */
  private raised: Item[][] = [];

  constructor(
    private readonly sentence: ReadSentence,
    private readonly anaphors: Anaphors,
  ) {}

  private get clause(): Clause {
    return this.clauses.at(-1) as Clause;
  }

  read(): Statement[] {
    const segments = segmentsOf(this.sentence.items);
    for (const { joints, items } of segments) this.readSegment(joints, this.resolved(items));
    return this.statements;
  }

  private resolved(items: readonly Item[]): Item[] {
    const result: Item[] = [];
    for (let at = 0, item; (item = items[at]); at++) {
      const anaphor = this.anaphors.at(items, at);
      // In "has Ann as its dean", the pronoun is part of the wording.
      const isWording =
        POSSESSIVE.test(item.word) && at > 0 && !result.every(({ word }) => /^(one|of|among)$/.test(word));
      if (!anaphor || isWording) {
        const { mention } = item;
        result.push(
          mention?.fit === 'short'
            ? { ...item, mention: { ...mention, referents: this.anaphors.likeliest(mention.referents) } }
            : item,
        );
        continue;
      }
      result.push(
        anaphor.item,
        ...(POSSESSIVE.test(item.word) ? [implicit("'s", items[at + 1] ?? item)] : []),
      );
      at += anaphor.length - 1;
    }
    return result;
  }

  private readSegment(joints: readonly string[], items: Item[]): void {
    const outer = this.clauses.findLastIndex(({ opener }) => opener === '(');
    if (joints.includes(')') && outer > 0) {
      this.lastMention = this.clauses[outer]?.subject;
      this.clauses.length = outer;
    }
    const [first] = items;
    if (!first) return;
    const relative = joints.find((joint) => RELATIVE.test(joint));
    const [hasComma, hasAnd] = [
      joints.some((joint) => /[,;—]/.test(joint)),
      joints.some((joint) => /^(and|or|but|wh(ile|ilst|ereas))$/.test(joint)),
    ];
    const isMain = !this.clauses[0]?.subject && this.clauses.length === 1;
    // In "Ann, Bo and Cy were…" the second name is a subject too.
    const isPartner =
      joints.join() === ',' &&
      this.clauses.length === 1 &&
      !this.clause.last &&
      items.length === 1 &&
      !first.common &&
      /^(,|and)$/.test(this.sentence.items[this.sentence.items.indexOf(first) + 1]?.word ?? '') &&
      !verbAt(this.sentence.items, this.sentence.items.indexOf(first) + 2);
    const own = relative === 'whose' ? -1 : subjectAt(items, isMain || isPartner);

    if (joints.at(-1) === '(') this.clauses.push({ subject: this.lastMention, opener: '(' });
    else if (relative) {
      const { subject, isTyped, last, opener } = this.clause;
      const isOfSubject =
        (hasAnd && opener) ||
        (isTyped &&
          (!hasComma ||
            (last?.words.every(({ word }) => !isContentWord(word)) === true && last.object?.common)));
      if (hasAnd && opener) this.clauses.pop();
      // After "has a desk whose…" the clause is about the desk, which has no name.
      const head = isOfSubject
        ? subject
        : last && (!last.object || last.tail.length > 0) && !hasComma
          ? undefined
          : this.lastMention;
      this.clauses.push({ subject: head, opener: hasComma ? ',' : relative });
    }
    if (own >= 0) return this.readWithSubject(items, own, relative !== undefined || joints.at(-1) === '(');
    if (relative)
      return this.readPredicate(relative === 'whose' ? [implicit('whose', first), ...items] : items, false);

    const isVerb = verbAt(items, 0);
    const parent = this.clauses.at(-2);
    if (parent && this.clause.opener === ',' && hasComma && (isVerb || (hasAnd && !first.mention))) {
      const staysInList = parent.last && (!hasAnd || this.clause.isList);
      if (staysInList) this.clause.isList = true;
      else this.clauses.pop();
    }
    const { last, isTyped, opener } = this.clause;
    const hasVerb = last?.words.some(({ word }) => isFinite(word));
    if (
      hasComma &&
      !hasAnd &&
      isParticiple(first.word) &&
      (!isVerb || items[1]?.word === 'in') &&
      opener !== '(' &&
      !isTyped &&
      (hasVerb || !last) &&
      !isMain
    )
      this.clauses.push({ subject: this.lastMention, opener: ',' });
    this.readPredicate(items, true, hasAnd);
  }

  private readWithSubject(items: readonly Item[], at: number, isInner: boolean): void {
    const subject = items[at] as Item;
    const before = items.slice(0, at).filter(({ word }) => !DETERMINERS.has(word) || word === 'every');
    if (isInner) this.clause.subject = subject;
    else {
      for (const fronted of this.statements) if (!this.clauses[0]?.subject) fronted.subject ??= subject;
      const [main] = this.clauses;
      this.partners =
        main?.subject && !main.last && this.clauses.length === 1 ? [...this.partners, main.subject] : [];
      this.clauses = [{ subject }];
    }
    this.lastMention = subject;
    this.anaphors.remember(subject.mention?.referents ?? [], !isInner);
    // "The ship Tern" says what Tern is.
    const [kind] = before;
    if (kind?.common && before.length === 1) {
      const words = [implicit('is', kind), implicit('a', kind)];
      this.statements.push({
        sentence: this.sentence,
        subject,
        object: kind,
        words,
        own: words,
        tail: [],
        implied: true,
      });
    }
    // "The capital of Spain" is "Spain's capital", and "the ship Tern" just Tern.
    const owned =
      before.at(-1)?.word === 'of'
        ? [implicit("'s", subject), ...before.slice(0, -1)]
        : PREPOSITIONS.has(before.at(-1)?.word ?? '')
          ? before
          : before.filter(({ word }) => NEGATIONS.has(word) || DOUBTS.has(word) || LIMITS.has(word));
    this.readPredicate([...owned, ...items.slice(at + 1)], false);
  }

  private readPredicate(items: readonly Item[], continues: boolean, hasAnd = false): void {
    let own: Item[] = [];
    let previous: Statement | undefined;
    for (const [at, item] of items.entries()) {
      if (!item.mention) {
        own.push(item);
        if (previous && !previous.object?.common) previous.tail.push(item);
        continue;
      }
      // Only the words up to a preposition belong to the object before: "200 pages by Ann".
      const next = own.findIndex(
        ({ word }) => PREPOSITIONS.has(word) || isParticiple(word) || AUXILIARIES.has(word),
      );
      if (previous && !previous.object?.common)
        [previous.tail, own] = next < 0 ? [[], own] : [own.slice(0, next), own.slice(next)];
      const isStranded = PREPOSITIONS.has(this.waiting[0]?.at(-1)?.word ?? '');
      if (own.some(({ word }) => !DETERMINERS.has(word)) || !continues) this.raised = [];
      if (!previous && hasAnd && (isStranded || isParticiple(own[0]?.word)))
        this.complete(isStranded ? [] : own.slice(1));
      for (const words of previous ? [] : this.raised)
        this.statements.push({
          sentence: this.sentence,
          subject: this.clause.subject,
          object: item,
          words,
          own: words,
          tail: [],
        });
      previous = this.add(
        item,
        own,
        previous ?? (continues ? this.clause.last : undefined),
        previous !== undefined,
        hasAnd,
      );
      // The adjectives of "is an open ticket" are no part of what follows the noun, unlike those of "is a top concept of".
      const isRole = /^(of|for|to)$/.test(items[at + 1]?.word ?? '') && items[at + 2]?.word !== 'type';
      const kept =
        this.clause.isTyped && !isRole ? own.filter((one) => one.common ?? !isContentWord(one.word)) : own;
      own = item.common ? [...kept, item] : [];
    }
    if (previous?.object?.common)
      previous.tail = own
        .slice(own.indexOf(previous.object) + 1)
        .filter((_, i, all) => !all.slice(0, i + 1).some(({ word }) => isParticiple(word)));
    // In "is in CSV, JSON, and XML format" the last word goes with each value.
    if (
      previous?.own.length === 0 &&
      previous.tail.length > 0 &&
      !previous.words.some(({ word }) => isContentWord(word))
    )
      for (const one of this.statements)
        if (one.words[0] === previous.words[0] && one.tail.length === 0 && !one.object?.common)
          one.tail = previous.tail;
    // In "written and directed by Ann" the first verb waits for the second's object.
    const last = items.at(-1);
    const waits =
      last !== undefined && (isParticiple(last.word) || (!previous && PREPOSITIONS.has(last.word)));
    this.waiting = waits ? (previous ? [[last]] : [...this.waiting, own]) : [];
    if (waits && previous) previous.tail = previous.tail.filter((item) => item !== last);
    if (previous || own.length === 0) return;
    this.clause.last = { sentence: this.sentence, subject: this.clause.subject, words: own, own, tail: [] };
    this.clause.isTyped = /^(is|was) an?\b/.test(own.map(({ word }) => word).join(' '));
    this.statements.push(this.clause.last);
  }

  /** Lets the verbs that wait for an object share the one that comes next. */
  private complete(preposition: readonly Item[]): void {
    while (this.waiting.includes(this.statements.at(-1)?.own ?? [])) this.statements.pop();
    this.raised = this.waiting.map((verb) => [...verb, ...preposition]);
  }

  /** `adjoins` is true where no comma or conjunction has come since the statement `before`. */
  private add(
    object: Item,
    own: Item[],
    before: Statement | undefined,
    adjoins: boolean,
    hasAnd: boolean,
  ): Statement {
    const { clause, sentence } = this;
    const said = own.filter(({ word }) => !DETERMINERS.has(word));
    const [first] = said;
    const isPrepositional = first && said.length === 1 && PREPOSITIONS.has(first.word);
    const isNoun =
      first &&
      !adjoins &&
      (first !== own[0] || (!verbAt(said, 0) && !isParticiple(first.word) && !PREPOSITIONS.has(first.word)));
    const holdsBefore = before?.object?.common && adjoins;
    // "a pump with a width of 5 and the code B7"
    const having = before?.words.find(({ word }, i, all) => word === 'with' && all[i - 1]?.common);
    // "a book published by Ann, with 9 pages"
    const opensWith =
      first?.word === 'with' && !adjoins && !hasAnd && before?.words.some(({ common }) => common);
    const shared =
      !before || holdsBefore || opensWith
        ? []
        : !first
          ? before.words
          : isPrepositional
            ? before.words.filter(({ word }) => !PREPOSITIONS.has(word))
            : isNoun && having
              ? [having]
              : isNoun
                ? before.words.filter(
                    ({ word }, i) =>
                      (i < 2 && !isContentWord(word) && word !== "'s") ||
                      (i === 0 && isFinite(word) && !said.some((one) => PREPOSITIONS.has(one.word))),
                  )
                : // "served under President Ann and under Governor Bo"
                  before.words.slice(0, Number(hasAnd && before.words[1]?.word === first.word));
    // "plays for Roma coached by Ann" is about Roma.
    const isOfObject =
      adjoins && before && !holdsBefore && !clause.isTyped && first && isParticiple(first.word);
    if (adjoins && !holdsBefore && !isOfObject && verbAt(said, 0) && this.clauses.length > 1)
      this.clauses.length = 1;
    const subject = isOfObject ? before.object : this.clause.subject;
    const statement: Statement = { sentence, subject, object, own, words: [...shared, ...own], tail: [] };
    this.statements.push(statement);
    if (subject === this.clauses[0]?.subject)
      this.statements.push(...this.partners.map((partner) => ({ ...statement, subject: partner })));

    if (verbAt(said, 0))
      clause.isTyped =
        /^(is|was|are|were)( also)? an?$/.test(own.map(({ word }) => word).join(' ')) ||
        (object.common &&
          /^(is|was)$/.test(own[0]?.word ?? '') &&
          !own.some(({ word }) => PREPOSITIONS.has(word))) ||
        (clause.isTyped && holdsBefore);
    clause.last = statement;
    this.lastMention = object;
    if (!object.common) this.anaphors.remember(object.mention?.referents ?? [], false);
    return statement;
  }
}

/** The statements of each sentence. */
export function statementsOf(page: Page, topic?: Referent): Statement[][] {
  const anaphors = new Anaphors(page, topic);
  return page.sentences.map((sentence) => new SentenceReader(sentence, anaphors).read());
}

export function means(item: Item | undefined, referent: Referent): boolean {
  return item?.mention?.referents.includes(referent) ?? false;
}
