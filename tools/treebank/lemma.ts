import lemmatize from 'wink-lemmatizer';
import pluralize from 'pluralize';
import { inDegree } from '../../src/grammar/morphology/degree';
import { pluralOf } from '../../src/grammar/morphology/noun';
import { table } from '../../src/grammar/morphology/table';
import { inflectVerb, type VerbForm } from '../../src/grammar/morphology/verb';
import words from './words.json';

export interface Lemma {
  readonly lex: string;
  /** Whether the grammar inflects the lemma back into the word. If not, the tag is probably wrong. */
  readonly fits: boolean;
  readonly british?: boolean;
}

const irregularDegrees = table(words.degrees);
const verbForms = table<VerbForm>({ VBZ: 'third', VBD: 'past', VBN: 'participle', VBG: 'ing' });

/** What a word that no dictionary has may come from, the likelier first. */
function stems(word: string, suffix: RegExp): string[] {
  const stem = word.replace(suffix, '');
  if (stem === word || !stem) return [];
  const silentE =
    /(?:[^aeiou][aiouy][tzdrkpm]|[cgvuzs]|[^aeiourl]l)$/.test(stem) && !/(?:ss|ng|it)$/.test(stem);
  const plain = silentE ? [`${stem}e`, stem] : [stem, `${stem}e`];
  const undoubled = /([^lsfz])\1$/.test(stem) ? [stem.slice(0, -1)] : [];
  return [...undoubled, ...(stem.endsWith('i') ? [`${stem.slice(0, -1)}y`] : []), ...plain];
}

function choose(word: string, candidates: readonly string[], inflect: (lex: string) => string): Lemma {
  const lex = candidates.find((candidate) => candidate && inflect(candidate) === word);
  return { lex: lex ?? (candidates[0] || word), fits: lex !== undefined };
}

export function verbLemma(word: string, tag: string): Lemma {
  if (words.formsOfBe.includes(word)) return { lex: 'be', fits: true };
  const form = verbForms.get(tag);
  const start = word.lastIndexOf('-') + 1;
  const known = word.slice(0, start) + lemmatize.verb(word.slice(start));
  if (!form) {
    // "Found", "lay" and "saw" are verbs of their own too, so only a regular ending shows a wrong tag.
    const inflected = known !== word && /(?:[^s]s|[^e]ed|ing)$/.test(word);
    return { lex: inflected ? known : word, fits: !inflected };
  }
  const prefix = /^(?:re|un|over|under|mis|pre|co|out)/.exec(word)?.[0] ?? '';
  const guesses = [
    ...stems(word, /(?:e?s|ed|ing)$/),
    prefix + lemmatize.verb(word.slice(prefix.length)),
    word,
  ];
  const candidates = known === word ? guesses : [known, ...guesses];
  const british =
    known !== word && inflectVerb(known, form) !== word && inflectVerb(known, form, true) === word;
  if (british) return { lex: known, fits: true, british };
  return choose(word, candidates, (lex) => inflectVerb(lex, form));
}

export function singularOf(word: string): Lemma {
  const lower = word.toLowerCase();
  const known = lemmatize.noun(lower);
  const guesses = [
    ...(known === lower ? [] : [known]),
    pluralize.singular(lower),
    lower.replace(/s$/, ''),
    lower,
  ];
  const restoreCase = (lex: string): string =>
    [...lex].map((letter, index) => (lower[index] === letter ? word[index] : letter)).join('');
  return choose(word, lower === word ? guesses : guesses.map(restoreCase), pluralOf);
}

export function positiveOf(word: string, degree: 'comparative' | 'superlative'): Lemma {
  const known = irregularDegrees.get(word) ?? lemmatize.adjective(word);
  const candidates = [...(known === word ? [] : [known]), ...stems(word, /(?:er|est)$/)];
  return choose(word, candidates, (lex) => inDegree(lex, degree, false));
}
