import { checkText } from '../describe/check-text';
import { proseOf } from '../describe/markdown-text';
import type { Finding, Result } from '../describe/result';
import { FILE_START, fileFinding } from '../describe/result-builder';
import type { Source } from '../describe/source';
import type { Writer } from '../describe/writer';
import type { Term } from '../rdf/terms';
import type { Region } from './regions';

interface Present {
  writer: Writer;
  source: Source;
  subject: Term | undefined;
  /** Today's export of the region. */
  markdown: string;
  signal?: AbortSignal;
}

/** The parts of an export that are not prose: lists of sources and of contents, and a term's IRI. */
const APPARATUS = /^(\*\*|__)Sources\1\n\n(?: *[-*] .*\n)+|^ *[-*] \[.*\]\(#[^)]*\)$|^IRI: `.*$/gm;

function proseIn(markdown: string): string {
  return markdown.replace(APPARATUS, (part) => part.replace(/[^\n]/g, ''));
}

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

/** Whether a finding is about a fact whose value is a word that its sentence does not have. Numbers have many spellings. */
function lacksValue({ triples }: Finding, sentence: string, { facts }: Result): boolean {
  const value = bare(facts.find((fact) => fact.triples[0] === triples[0])?.words.object ?? '');
  return !/\d|^(true|false)$/.test(value) && !sentence.toLowerCase().includes(value);
}

/**
 * Holds a region that was edited by hand against the data. It has an error where it says none of the data any more,
 * or something false, and a warning for what the checker can neither confirm nor refute. What the checker would also
 * find in the export's own text is not the edit's doing.
 */
export async function findingsOfEditedText(
  region: Region,
  file: string,
  present: Present,
): Promise<Finding[]> {
  const { writer, source, subject, markdown, signal } = present;
  const check = (text: string): Promise<Result> =>
    checkText(writer, source, proseIn(text), { subject, file, signal });
  const [edited, exported] = [await check(region.text), await check(markdown)];
  const exportedProse = proseOf(markdown).text;
  const saysAFact = ({ facts }: Result): boolean => facts.some(({ verdict }) => verdict !== 'missing');
  if (saysAFact(exported) ? !saysAFact(edited) : !proseOf(region.text).text && exportedProse) {
    const marker = { line: region.line, column: 1, endLine: region.line, endColumn: 1 };
    return [
      {
        ...fileFinding('missing-fact', 'The region says none of the data.', file, marker),
        severity: 'error',
      },
    ];
  }

  const usual = new Set(exported.findings.map(({ message }) => message));
  const sentences = edited.descriptions[0]?.sentences ?? [];
  return edited.findings.flatMap((finding): Finding[] => {
    const { code, message, text } = finding;
    const sentence = sentences[finding.sentence ?? -1]?.text;
    if (finding.severity === 'hint' || usual.has(message)) return [];
    if (sentence === undefined || exportedProse.includes(sentence)) return [];
    if (code === 'unsupported-claim' && !isAboutData(sentence, edited)) return [];
    const severity =
      code === 'unverified' && lacksValue(finding, sentence, edited) ? 'error' : finding.severity;
    const range = text?.range ?? FILE_START;
    const inDocument = { ...range, line: range.line + region.line, endLine: range.endLine + region.line };
    return [{ ...finding, severity, file, range: inDocument, text: undefined }];
  });
}
