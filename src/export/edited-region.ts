import { checkText } from '../describe/check-text';
import { changedTense, changesUnit, negationsIn, withoutHarmlessEdits } from '../describe/edited-words';
import { proseOf } from '../describe/markdown-text';
import type { Finding, FindingCode, Result, Sentence } from '../describe/result';
import { FILE_START, fileFinding } from '../describe/result-builder';
import type { Source } from '../describe/source';
import type { Writer } from '../describe/writer';
import { isShortFormOf } from '../markup/addresses';
import type { Term } from '../rdf/terms';
import { exportedSentencesOf, withoutApparatus } from './exported-sentences';
import { linesOf } from './markdown-lines';
import type { Region } from './regions';

interface Present {
  writer: Writer;
  source: Source;
  subject: Term | undefined;
  /** Today's export of the region. */
  markdown: string;
  signal?: AbortSignal;
}

const ADVICE =
  'If your wording is right, make it your own sentence in the editor, or move it out of the region.';

/** A name or a value as it would stand in any sentence. */
function bare(words: string): string {
  return words.replace(/^(the|an?) |[“”]/g, '').toLowerCase();
}

/** Whether a sentence speaks of something in the data. Any other is the author's aside, such as a pointer to a guide. */
function isAboutData(sentence: string, { facts }: Result): boolean {
  const words = ` ${sentence.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
  const names = facts.flatMap((fact) => [fact.words.subject, fact.words.object]);
  return (
    /^ (he|she|it|they|his|her|its|their) /.test(words) ||
    names.some((name) =>
      words.includes(
        ` ${bare(name)
          .replace(/[^\p{L}\p{N}]+/gu, ' ')
          .trim()} `,
      ),
    )
  );
}

function plainWords(markdown: string): string {
  return (
    markdown
      .replace(/\[([^[\]\n]*)\]\(([^)\n]*)\)/g, (_, words: string, address: string) =>
        isShortFormOf(words, address) ? address : words,
      )
      .replace(/<a id="[^"]*">|<\/a>|<br>/g, ' ')
      .replace(/\]\([^)\n]*\)/g, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(' ');
}

/** The export's quotations, code, table rows and lists of terms that the edited text lacks. No engine words these. */
function lostLines(edited: string, exported: string): string[] {
  const [text, lines] = [` ${plainWords(edited)} `, new Set(edited.split('\n').map(plainWords))];
  return linesOf(exported).flatMap(({ text: line, code }) => {
    const words = plainWords(line);
    const isFixed = code !== undefined || /^(>|\||\*\*Sub(classes|properties):)/.test(line);
    // A quotation may have been wrapped anew.
    const isKept = lines.has(words) || (line.startsWith('>') && text.includes(` ${words} `));
    return isFixed && words && !isKept ? line.replace(/^> |\*\*|\[|\]\([^)]*\)/g, '') : [];
  });
}

function sentencesOf({ descriptions }: Result): Sentence[] {
  return descriptions[0]?.sentences ?? [];
}

/** What the changed sentences say otherwise than the export, in ways that the checker lets pass. */
function differences(changed: readonly Sentence[], edited: Result, exported: Result): string[] {
  const textByTriple = new Map(
    sentencesOf(exported).flatMap(({ text, triples }) => triples.map((triple) => [triple, text] as const)),
  );
  const negations = (result: Result): number =>
    sentencesOf(result).reduce((sum, { text, facts }) => sum + (facts.length > 0 ? negationsIn(text) : 0), 0);
  // Another engine groups the facts into other sentences, which moves negations but adds none.
  const hasOtherNegations = negations(edited) !== negations(exported);
  return changed.flatMap(({ text, triples, facts }) => {
    const usual = [...new Set(triples.flatMap((triple) => textByTriple.get(triple) ?? []))].join(' ');
    if (!usual) return [];
    const amount = facts
      .map((fact) => edited.facts[fact]?.words.object ?? '')
      .find((value) => usual.includes(value) && changesUnit(text, value));
    const verb = changedTense(text, usual);
    const problem =
      (hasOtherNegations && negationsIn(text) !== negationsIn(usual) && 'adds or drops a negation') ||
      (amount && `may not have the unit of “${amount}”`) ||
      (verb && `changes a tense with “${verb}”`);
    return problem ? `“${text}” ${problem}. The data gives “${usual}”` : [];
  });
}

/**
 * Holds a region that was edited by hand against the data, without the models. Whatever the rules confirm in today's
 * export, they must confirm in the edited text. Sentences that mention nothing in the data are the author's affair.
 */
export async function findingsOfEditedText(
  region: Region,
  file: string,
  present: Present,
): Promise<Finding[]> {
  const { writer, source, subject, markdown, signal } = present;
  const check = (text: string): Promise<Result> =>
    checkText(writer, source, withoutApparatus(text), { subject, file, signal });
  const text = withoutHarmlessEdits(region.text, markdown);
  const [edited, exported] = [await check(text), await check(markdown)];
  const exportedProse = proseOf(markdown).text;
  const marker = { line: region.line, column: 1, endLine: region.line, endColumn: 1 };
  const error = (code: FindingCode, message: string): Finding => ({
    ...fileFinding(code, message, file, marker),
    severity: 'error',
  });
  const saysAFact = ({ facts }: Result): boolean => facts.some(({ verdict }) => verdict !== 'missing');
  if (saysAFact(exported) ? !saysAFact(edited) : !proseOf(region.text).text && exportedProse)
    return [error('missing-fact', 'The region says none of the data.')];

  const usual = new Set(exported.findings.map(({ message }) => message));
  const confirmed = new Set(
    exported.facts.flatMap(({ verdict, triples }) => (verdict === 'confirmed' ? triples : [])),
  );
  const original = exportedSentencesOf(region);
  const changed = new Set(
    sentencesOf(edited).filter((one) => !original?.has(one.text) && !exportedProse.includes(one.text)),
  );
  const isWhole = original?.areAllIn(text) ?? false;
  const findings = edited.findings.flatMap((finding): Finding[] => {
    const { code, message, triples, text: place } = finding;
    const sentence = sentencesOf(edited)[finding.sentence ?? -1];
    if (finding.severity === 'hint' || usual.has(message)) return [];
    const wasConfirmed = triples.some((triple) => confirmed.has(triple));
    if (!sentence) return code === 'missing-fact' && wasConfirmed && !isWhole ? [error(code, message)] : [];
    if (!changed.has(sentence)) return [];
    if (code === 'unsupported-claim' && !isAboutData(sentence.text, edited)) return [];
    const range = place?.range ?? FILE_START;
    const inDocument = { ...range, line: range.line + region.line, endLine: range.endLine + region.line };
    const doubt = code === 'unverified' &&
      wasConfirmed && { severity: 'error' as const, message: `${message} ${ADVICE}` };
    return [{ ...finding, ...doubt, file, range: inDocument, text: undefined }];
  });
  if (findings.some(({ severity }) => severity === 'error')) return findings;
  const isCut = original && !isWhole && changed.size === 0;
  if (isCut)
    return [
      error(
        'missing-fact',
        'A sentence of the export was deleted. To leave out a fact, hide it in the editor.',
      ),
    ];
  // The release that wrote format 1 laid out quotations and code in other ways.
  const lost = region.header.version === 1 ? [] : lostLines(text, markdown);
  return [
    ...findings,
    ...differences([...changed], edited, exported).map((message) =>
      error('unverified', `${message} ${ADVICE}`),
    ),
    ...lost.map((line) => error('missing-fact', `The region no longer has “${line}” as the data gives it.`)),
  ];
}
