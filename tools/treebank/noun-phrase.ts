import type { NounPhrase } from '../../src/grammar';
import { asList, compact, type Context, type Description } from './context';
import { describeCoordination, findConjuncts } from './coordination';
import {
  findHead,
  isDeterminer,
  isPossessor,
  joinModifiers,
  joinNames,
  qualifiersStart,
} from './noun-structure';
import { CONJUNCTION, group, is, isArticle, NOMINAL, NOUN, type Phrase } from './phrase';
import { describePronoun } from './word';

type Features = Omit<NounPhrase, 'cat'>;

function owner(phrase: Phrase, context: Context): Description {
  if (phrase.word !== undefined) return context.place(describePronoun(phrase.word), phrase);
  const inner = phrase.children.slice(0, -1);
  return inner.length ? context.describe(group('NP', inner)) : { cat: 'implicit' };
}

function determiner(phrase: Phrase, context: Context): Features {
  if (isPossessor(phrase)) return { possessor: owner(phrase, context) };
  if (isArticle(phrase)) return { definite: phrase.word === 'the' };
  const { demonstrative } = describePronoun(phrase.word ?? '');
  return demonstrative ? { demonstrative } : { determiner: phrase.word };
}

function premodifiers(before: Phrase[], context: Context): Features {
  const counted = is(before[0], /^(?:CD|QP)$/) ? 1 : 0;
  const nouns = Math.max(
    counted,
    before.findLastIndex((child) => !is(child, NOUN) && !is(child, NOMINAL)) + 1,
  );
  return {
    quantifier: context.modify(before.slice(0, counted))[0],
    describer: context.modify(before.slice(counted, nouns)),
    classifier: context.modify(before.slice(nouns)),
  };
}

function postmodifiers(after: Phrase[], context: Context): Features {
  const last = after.at(-1);
  const comma = last && context.marksAt(last.start).some((mark) => mark.name === 'comma' && !mark.taken);
  const qualifier = context.modify(after);
  const apposition = comma && last.label === 'NP' && !context.isBracketed(last) ? qualifier.pop() : undefined;
  return { qualifier, apposition };
}

/** "$ 5" and "5 %". */
function amount([first, second, third]: readonly Phrase[], context: Context): Description | undefined {
  if (!first || !second || third || context.marksAt(second.start).length) return undefined;
  if (/^\p{Sc}$/u.test(first.word ?? '') && second.label === 'CD')
    return { cat: 'number', lex: second.word, currency: first.word };
  const percent = first.label === 'CD' && second.word === '%' && /\d$/.test(first.word ?? '');
  return percent ? { cat: 'number', lex: first.word, percent } : undefined;
}

/** Splits off what all the conjuncts share, and leaves the coordination as the head. */
function bracketConjuncts(children: Phrase[], context: Context): Phrase[] | undefined {
  if (!findConjuncts(group('NP', children), context)) return undefined;
  const correlative = is(children[0], /^DT$/) && /^(?:both|n?either)$/.test(children[0]?.word ?? '');
  const shared =
    isDeterminer(children[0]) &&
    !correlative &&
    !is(children[1], CONJUNCTION) &&
    !children.slice(1).some(isDeterminer);
  const [from, to] = [shared ? 1 : 0, qualifiersStart(children)];
  if (to <= from || (from === 0 && to === children.length)) return children;
  return [...children.slice(0, from), group('NX', children.slice(from, to)), ...children.slice(to)];
}

/** A second determiner, or "a" before a plural, belongs to an inner phrase: "a few days". */
function bracketDeterminers(before: Phrase[], head: Phrase): [Phrase[], Phrase] {
  const strong = (child: Phrase): boolean => isArticle(child) || isPossessor(child);
  const first = before.findIndex(strong);
  const second = before.findIndex((child, index) => index > first && strong(child));
  if (second >= 0) return [before.slice(0, second), group('NX', [...before.slice(second), head])];
  if (/^an?$/.test(before[first]?.word ?? '') && is(head, /^NNP?S$/) && first < before.length - 1) {
    return [before.toSpliced(first, 2, group('QP', before.slice(first, first + 2))), head];
  }
  return [before, head];
}

export function describeNounPhrase(phrase: Phrase, context: Context): Description {
  if (isPossessor(phrase)) return { cat: 'common', possessor: owner(phrase, context) };
  const words = joinModifiers(joinNames(phrase.children, context), context);
  const coordinated = bracketConjuncts(words, context);
  const conjuncts =
    coordinated === words && findConjuncts({ ...phrase, label: 'NP', children: words }, context);
  if (conjuncts) return describeCoordination({ ...phrase, label: 'NP' }, conjuncts, context);
  const children = coordinated ?? words;
  const sum = amount(children, context);
  if (sum) return sum;

  const at = findHead(children, context);
  const [before, headPhrase] = bracketDeterminers(children.slice(0, at), children[at] ?? phrase);
  const head = context.describe(headPhrase);
  // An adjective on its own, as in "many are", needs a noun phrase to have a number.
  if (children.length === 1 && head.cat !== 'adj') return head;

  let found = before.findIndex((child) => isArticle(child) || isPossessor(child));
  if (found < 0) found = before.findLastIndex(isDeterminer);
  const first = before[found];
  const opener = first && !context.hasMark(first.end, 'link', 'close') ? first : undefined;
  const features = compact<Features>({
    predeterminer: opener && context.modify(before.slice(0, found)),
    ...(opener && determiner(opener, context)),
    ...premodifiers(before.slice(opener ? found + 1 : 0), context),
    ...postmodifiers(children.slice(at + 1), context),
  });

  if ((head.cat === 'common' || head.cat === 'proper') && !context.standsAlone(headPhrase, phrase)) {
    if (is(headPhrase, NOUN)) return Object.assign(head, features);
    if (!before.length && !head.apposition && head.lex) {
      return Object.assign(
        head,
        features,
        compact({ qualifier: [...asList(head.qualifier), ...asList(features.qualifier)] }),
      );
    }
  }
  return { cat: 'common', head, ...features };
}
