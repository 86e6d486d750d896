import type { ModifierPhrase, NounPhrase, Pronoun } from '../../src/grammar';
import { describeClause } from './clause/clause';
import type { Context, Description } from './context';
import { positiveOf, singularOf, verbLemma } from './lemma';
import { group, isArticle, VERB, type Phrase } from './phrase';
import words from './words.json';

const pronouns = new Map(
  Object.entries(words.personal).flatMap(([forms, features]) =>
    forms.split(' ').map((form) => [form, features as Partial<Pronoun>] as const),
  ),
);

export function describePronoun(word: string): Pronoun {
  const features = pronouns.get(word.toLowerCase());
  if (!features) return { cat: 'pronoun', lex: word };
  return { cat: 'pronoun', ...features, ...(/sel(?:f|ves)$/.test(word) && { reflexive: true }) };
}

function gradable(cat: ModifierPhrase['cat'], tag: string, word: string): ModifierPhrase {
  if (tag.length === 2) return { cat, lex: word };
  const degree = tag.endsWith('R') ? 'comparative' : 'superlative';
  const { lex, fits } = positiveOf(word, degree);
  // "Latter" and "utmost" are tagged so, but are no other word's degree.
  return fits ? { cat, lex, degree } : { cat, lex: word };
}

export function describeNoun(tag: string, word: string): NounPhrase {
  if (tag === 'NNS') {
    const { lex, fits } = singularOf(word);
    // An abbreviation with no plural ending, such as "DNA", is as fixed as a name.
    return fits || !/.\P{Ll}/u.test(word)
      ? { cat: 'common', lex, number: 'plural' }
      : { cat: 'proper', lex: word, number: 'plural' };
  }
  if (tag === 'NNPS') return { cat: 'proper', lex: word, number: 'plural' };
  return { cat: tag === 'NNP' ? 'proper' : 'common', lex: word };
}

export function describeWord(leaf: Phrase, context: Context): Description {
  const { label: tag, word = '' } = leaf;
  if (tag.startsWith('NN')) return describeNoun(tag, word);
  if (tag.startsWith('JJ')) return gradable('adj', tag, word);
  if (tag.startsWith('RB')) return gradable('adv', tag, word === "n't" ? 'not' : word);
  // "Cleft" and "stricken" live on as adjectives, where the verb has another participle.
  if (tag === 'VBN' && !verbLemma(word, tag).fits) return { cat: 'adj', lex: word };
  if (VERB.test(tag) && tag !== 'TO') return describeClause(group('VP', [leaf]), context);
  if (isArticle(leaf)) return { cat: 'common', definite: word === 'the' };
  switch (tag) {
    case 'PRP$':
    case 'WP$':
      return { ...describePronoun(word), case: 'possessive' };
    case 'PRP':
      if (words.independentPossessives.includes(word))
        return { cat: 'common', possessor: describePronoun(word) };
      return describePronoun(word);
    case 'WDT':
      return { cat: 'pronoun', lex: word };
    case 'DT':
    case 'EX':
    case 'WP':
      return describePronoun(word);
    case 'POS':
      return { cat: 'common', possessor: { cat: 'implicit' } };
    case 'WRB':
      return { cat: 'adv', lex: word };
    case 'CD':
      return { cat: 'number', lex: word };
    case 'FW':
      return { cat: 'foreign', lex: word };
    case 'SYM':
    case 'LS':
    case '$':
    case 'ADD':
      return { cat: 'symbol', lex: word };
    default:
      return { cat: 'word', lex: word };
  }
}
