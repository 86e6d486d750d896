// A file's patterns and guessed wordings, the most used first.
import { guessedIn } from '../../phrasing/guessed';
import type { Term } from '../../rdf/terms';
import { bind } from '../../styles/bind';
import { generalise } from '../../styles/example';
import { patternText } from '../../styles/syntax';
import type { RunOptions } from '../batches';
import { writeAll } from '../describe-source';
import { FILE_START } from '../result-builder';
import type { Source } from '../source';
import type { JudgedSentence } from '../writer';
import { wordingRows, type Reviewing, type ReviewRow } from './proposals';
import { classToStyle, exampleOf, freshNames, type StyledClass } from './styled-class';

const MOST_PATTERNS = 150;

/** A sentence without its subject and its values. */
function blanked({ text, spans, facts }: JudgedSentence): string {
  const ends = spans.filter(({ role }) => role !== 'predicate').sort((a, b) => b.start - a.start);
  const words = ends.reduce(
    (rest, { start, end }) => rest.slice(0, start) + '#'.repeat(end - start) + rest.slice(end),
    text,
  );
  const predicates = new Set(facts.map(({ triples }) => triples[0].predicate.key));
  return `${[...predicates].join()} ${words.replace(/^(The )?|[“”,]|'s\b|\b(an?|the) (?=“?#)/g, '').replace(/#[# ]*(and #+)?/g, '#')}`;
}

/** Undefined unless a pattern would say just what the sentence does. */
function rowOf(
  sentence: JudgedSentence,
  subject: Term,
  target: StyledClass,
  source: Source,
): Omit<ReviewRow, 'uses'> | undefined {
  const names = freshNames(source);
  const { text, facts } = sentence;
  const { pieces, unmatched } = generalise(
    text,
    facts,
    () => true,
    exampleOf(subject, target, source, names),
  );
  const pattern = patternText(pieces);
  const fits =
    unmatched.length === 0 &&
    bind({ text: pattern, pieces, range: FILE_START }, subject, source.content, names).length === 1;
  return fits
    ? {
        proposal: { of: 'sentence', subject: subject.key, sentence: text, text },
        label: target.nouns,
        pattern,
        examples: [text],
        objections: [],
      }
    : undefined;
}

/** What the author has kept or written is not listed. */
export async function reviewRows(context: Reviewing, run: RunOptions): Promise<ReviewRow[]> {
  const { writer, source } = context;
  const { content, sheet, lexicon } = source;
  const classes = new Map<string, StyledClass | undefined>();
  const sentences = new Map<
    string,
    { sentence: JudgedSentence; subject: Term; target: StyledClass; uses: number }
  >();
  const guesses = new Map<string, string>();
  for await (const { selection, passages } of writeAll(writer, source, run)) {
    const subject = selection.subject as Term;
    const kind = sheet.classesOf(subject, content).join();
    if (!classes.has(kind)) classes.set(kind, classToStyle(subject, source));
    const target = classes.get(kind);
    for (const sentence of passages
      .flat()
      .filter(({ engine }) => !/^(author|style|verbatim)$/.test(engine))) {
      for (const { property, wording } of sentence.facts.flatMap(({ claim }) => guessedIn(claim, lexicon)))
        guesses.set(property.iri, guesses.get(property.iri) ?? wording);
      if (
        !target ||
        source.entries.entryOf(subject) ||
        sentence.facts.some(({ claim }) => claim.is !== 'link')
      )
        continue;
      const key = `${target.iri} ${blanked(sentence)}`;
      const known = sentences.get(key) ?? { sentence, subject, target, uses: 0 };
      sentences.set(key, { ...known, uses: known.uses + 1 });
    }
  }
  const patterns = new Map<string, ReviewRow>();
  for (const { sentence, subject, target, uses } of [...sentences.values()]
    .sort((a, b) => b.uses - a.uses)
    .slice(0, MOST_PATTERNS)) {
    const row = rowOf(sentence, subject, target, source);
    const key = `${target.iri} ${row?.pattern.replace(/^Its\b/, "{subject}'s").replace(/^It\b/, '{subject}')}`;
    if (row) patterns.set(key, { ...row, ...patterns.get(key), uses: uses + (patterns.get(key)?.uses ?? 0) });
  }
  const wordings = await wordingRows(
    [...guesses].map(([predicate, text]) => ({ of: 'wording', predicate, text })),
    context,
    false,
  );
  return [...wordings, ...patterns.values()].sort((a, b) => b.uses - a.uses);
}
