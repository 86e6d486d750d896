// Answers what the panel asks about the view that it shows.
import { oneLine } from '../content/names/labels';
import { checkText } from '../describe/check-text';
import type { RunOptions } from '../describe/batches';
import { resultOf } from '../describe/describe-source';
import { sentencesFor, textBefore, type Edited } from '../describe/edits';
import type { Finding } from '../describe/result';
import type { Source } from '../describe/source';
import type { JudgedSentence } from '../describe/writer';
import {
  question as questionSchema,
  type Answers,
  type Checked,
  type Objection,
} from '../protocol/questions';
import type { AskParams } from '../protocol/requests';
import { leftOut } from './left-out';
import type { OpenDocument } from './open-document';
import { inViewOrder } from './positions';
import type { Snapshot } from './snapshot';
import { askAboutStyle, isAboutStyle } from './styles';
import { subjectRows, subjectsWithFindings } from './subjects';
import { focusAt } from './view';
import { refuseIfWithheld } from './withheld';

const MOST_WORDINGS = 6;

function objectionsIn(findings: readonly Finding[]): Objection[] {
  return findings
    .filter(({ severity, description }) => severity !== 'hint' && description !== undefined)
    .map(({ code, severity, message }) => ({ code, severity, message }));
}

/** With the findings that the sentences would get in the text. */
function checked(source: Source, edited: Edited, sentences: JudgedSentence[]): Checked {
  const selection = {
    ...edited.selection,
    triples: sentences.flatMap(({ facts }) => facts.flatMap((fact) => fact.triples)),
    statuses: new Map(),
  };
  const { findings } = resultOf(source, {
    ...edited,
    selection,
    passages: [sentences],
    hidden: [],
    orphans: [],
  });
  return {
    text: sentences.map(({ text }) => text).join(' '),
    engine: sentences[0]?.engine ?? 'grammar',
    objections: objectionsIn(findings),
  };
}

function sentenceAt(edited: Edited, number: number): { sentence: JudgedSentence; passage: JudgedSentence[] } {
  const triple = inViewOrder(edited.selection.triples)[number];
  for (const passage of edited.passages) {
    const sentence = passage.find(({ facts }) => facts.some((fact) => fact.triples[0] === triple));
    if (sentence) return { sentence, passage };
  }
  throw new Error('That sentence is no longer in the text.');
}

/** Both engines follow the plan that the text has. */
async function engines(
  { source, writer }: Snapshot,
  edited: Edited,
  signal: AbortSignal,
): Promise<Answers['engines']> {
  const numbers = new Map(edited.passages.flat().map((sentence, i) => [sentence, i]));
  const rows: Answers['engines'] = [];
  for (const passage of edited.passages) {
    const plan = passage.map(({ facts }) => facts);
    const byGrammar = await sentencesFor(writer.using('grammar'), source, plan, signal);
    const byModel = await sentencesFor(writer.using('dualenc'), source, plan, signal);
    for (const sentence of passage.filter(({ engine }) => engine !== 'verbatim' && engine !== 'style')) {
      const model = byModel(sentence.facts);
      rows.push({
        sentence: numbers.get(sentence) ?? 0,
        grammar: checked(source, edited, byGrammar(sentence.facts)),
        model: model.some(({ engine }) => engine !== 'grammar') ? checked(source, edited, model) : undefined,
      });
    }
  }
  return rows;
}

/** A comment need not say every fact. */
async function comment(
  { source, writer }: Snapshot,
  edited: Edited,
  { facts }: JudgedSentence,
  signal: AbortSignal,
): Promise<Answers['comment']> {
  const subject = edited.selection.subject ?? undefined;
  // Or it would be its own evidence.
  const others = source.varied({ ignored: facts[0]?.triples[0] });
  const result = await checkText(writer, others, facts[0]?.object.text ?? '', { subject, signal });
  return {
    objections: objectionsIn(result.findings).filter(({ code }) => code !== 'missing-fact'),
    confirmed: result.facts.filter(({ verdict }) => verdict === 'confirmed').map(({ words }) => words),
  };
}

export async function ask(
  document: OpenDocument,
  params: AskParams,
  run: RunOptions,
): Promise<Answers[keyof Answers]> {
  const { snapshot } = document;
  const { source, writer } = snapshot;
  const { data: question } = questionSchema.safeParse(params.question);
  if (!question)
    throw new Error('The question is not one that RDF Prose knows, or its text is empty or too long.');
  if (params.version !== snapshot.version) throw new DOMException('The file changed.', 'AbortError');
  const signal = AbortSignal.any([snapshot.signal, ...(run.signal ? [run.signal] : [])]);
  if (question.about === 'subjects') return subjectRows((await snapshot.settled()).source);
  if (question.about === 'findings') return subjectsWithFindings(snapshot, { ...run, signal });
  if (isAboutStyle(question)) {
    refuseIfWithheld(source);
    return askAboutStyle(document, question, focusAt(snapshot, params.at).subject, { ...run, signal });
  }

  const { edited, result } = await focusAt(snapshot, params.at).write();
  if (!edited) throw new Error('There are no triples here.');
  if (question.about === 'left-out') return leftOut(source, edited, result);
  if (question.about === 'engines') return engines(snapshot, edited, signal);

  const { sentence, passage } = sentenceAt(edited, question.sentence);
  if (question.about === 'comment') return comment(snapshot, edited, sentence, signal);
  if (question.about === 'draft') {
    const before = textBefore(passage, passage.indexOf(sentence));
    return checked(source, edited, [
      await writer.judge(source, sentence.facts, oneLine(question.text), { before, signal }),
    ]);
  }
  // The engines' own sentence in its place comes first: it alone knows which pronouns its neighbours allow.
  const inPlace =
    sentence.engine === 'author'
      ? (
          await sentencesFor(
            writer,
            source,
            passage.map(({ facts }) => facts),
            signal,
          )
        )(sentence.facts)
      : [];
  const others = await writer.wordingsOf(source, sentence.facts, { signal });
  const seen = new Set([sentence.text, '']);
  return [inPlace, ...others.map((other) => [other])]
    .map((sentences) => checked(source, edited, sentences))
    .filter(({ text }) => !seen.has(text) && seen.add(text))
    .slice(0, MOST_WORDINGS);
}
