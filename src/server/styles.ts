// House styles from the panel: tried out, and then saved as one step that can be undone.
import type { Fact } from '../content/fact';
import type { RunOptions } from '../describe/batches';
import type { Source } from '../describe/source';
import { promptFor, suggestionsIn } from '../describe/style/chat';
import { draftStyle, withTypedValuesAsSlots } from '../describe/style/draft';
import { previewStyle } from '../describe/style/preview';
import { projectChange, type ProjectChange } from '../describe/style/project-change';
import { editFor, rowFor, type Proposal, type Reviewing } from '../describe/style/proposals';
import { reviewRows } from '../describe/style/review';
import { classToStyle } from '../describe/style/styled-class';
import type { Answers, Question } from '../protocol/questions';
import type { DraftAnswer } from '../protocol/style';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { withStyle, type StyleDraft } from '../store/project-edit';
import { withholds } from '../store/project-keys';
import type { StoredDescription } from '../store/stored-file';
import { publishedIn } from '../store/stored-plan';
import { styledSentenceOf } from '../styles/bound';
import { parsePath, StyleSyntaxError } from '../styles/syntax';
import { projectStep, together, type Step } from './history';
import type { OpenDocument } from './open-document';
import { subjectStep } from './stored-steps';

type StyleQuestion = Extract<Question, { about: 'style' | 'review' | 'proposal' | 'prompt' | 'answer' }>;

export function isAboutStyle(question: Question): question is StyleQuestion {
  return ['style', 'review', 'proposal', 'prompt', 'answer'].includes(question.about);
}

function contextOf({ snapshot: { writer, source }, place }: OpenDocument, signal?: AbortSignal): Reviewing {
  return { writer, source, place, signal };
}

function withEntry(
  source: Source,
  { project }: ProjectChange,
  subject: Term,
  entry: StoredDescription | undefined,
): Source {
  const others = source.stored.descriptions.filter((one) => one !== source.entries.entryOf(subject));
  const stored = { ...source.stored, descriptions: entry ? [...others, entry] : others };
  return source.varied({ project, loaded: { stored, others: source.storedFiles.slice(1) } });
}

/** What is left of a subject's own choices once a style has taken over all that it can. */
function entryAfter(source: Source, change: ProjectChange, subject: Term): StoredDescription | undefined {
  const stored = source.entries.entryOf(subject) && source.entries.storedPlan(source.select(subject));
  if (!stored) return undefined;
  const bare = withEntry(source, change, subject, undefined);
  const selection = bare.select(subject);
  const triplesOf = (facts: readonly Fact[]): Set<Triple> => new Set(facts.flatMap(({ triples }) => triples));
  const worded = triplesOf(
    (selection.styled ?? []).flat().flatMap(({ facts }) => (styledSentenceOf(facts) ? facts : [])),
  );
  const without = (lines: readonly string[] = [], facts: readonly Fact[]): string[] => {
    const covered = new Set([...triplesOf(facts)].map((triple) => stored.lines.lineOf(triple)));
    return lines.filter((line) => !covered.has(line));
  };
  const { plan, edits, entry } = stored;
  const hidden = plan.hidden.filter(({ triples }) => !bare.isHidden(triples[0]));
  const isReplanned =
    selection.styled !== undefined || hidden.length < plan.hidden.length || Boolean(entry?.details);
  return stored.entryFor(
    { passages: isReplanned ? [] : plan.passages, hidden },
    {
      edits: edits.filter(({ facts }) => ![...triplesOf(facts)].some((triple) => worded.has(triple))),
      included: without(entry?.included, selection.facts),
      details: without(entry?.details, publishedIn({ ...selection, facts: [] })),
    },
  );
}

function labelsIn({ style }: StyleDraft, source: Source): Record<string, string> {
  const { whole, graph, names } = source;
  const wordsFor = (name: string): string => {
    const term = names
      .irisFor(name)
      .map((iri) => graph.term(`<${iri}>`))
      .find(Boolean);
    return name === 'a' ? 'type' : term ? whole.schema.property(term).words : name;
  };
  const paths = [
    ...(style.text ?? []).filter((entry) => Array.isArray(entry)).flat(),
    ...(style.details ?? []),
    ...(style.hide ?? []),
  ];
  return Object.fromEntries(
    paths.map((path) => [
      path,
      parsePath(path)
        .map(({ name }) => wordsFor(name))
        .join(' › '),
    ]),
  );
}

async function draftAnswer(
  { draft: given, typed = [] }: Extract<Question, { about: 'style' }>,
  subject: Term,
  context: Reviewing,
): Promise<DraftAnswer> {
  const { writer, source, place, signal } = context;
  const draft = given
    ? withTypedValuesAsSlots(given, typed, subject, source)
    : await draftStyle(writer, source, subject, undefined, signal);
  const change = projectChange(source, place, (text) => withStyle(text, draft));
  const after = withEntry(source, change, subject, entryAfter(source, change, subject));
  const others = (classToStyle(subject, source)?.subjects ?? []).filter((one) => one !== subject);
  const preview = await previewStyle(writer, { before: source, after }, draft, [...others, subject], signal);
  return { ...preview, draft, labels: labelsIn(draft, after) };
}

export async function askAboutStyle(
  document: OpenDocument,
  question: StyleQuestion,
  subject: Term | undefined,
  run: RunOptions,
): Promise<Answers[StyleQuestion['about']]> {
  const context = contextOf(document, run.signal);
  if (question.about === 'prompt') return promptFor(context.source);
  if (question.about === 'answer') return suggestionsIn(question.text, context);
  if (question.about === 'review') return reviewRows(context, run);
  const answer = await (
    question.about === 'proposal'
      ? rowFor(question.proposal, context)
      : subject && draftAnswer(question, subject, context)
  )?.catch((error: unknown) => {
    throw error instanceof StyleSyntaxError ? new Error(`This cannot be used: ${error.message}.`) : error;
  });
  if (!answer) throw new Error('The data no longer has what this is about.');
  return answer;
}

/** Undefined where nothing would change. Throws for a change after which nothing could be written. */
export async function styleStep(
  document: OpenDocument,
  subject: Term,
  wish: { style: StyleDraft } | { keep: Proposal[] },
): Promise<Step | undefined> {
  const { source } = document.snapshot;
  const edit =
    'keep' in wish
      ? await editFor(wish.keep, contextOf(document))
      : (text: string): string => withStyle(text, wish.style);
  const change = projectChange(source, document.place, edit);
  const blocker = source.varied({ project: change.project }).projectProblems.find(withholds);
  if (blocker) throw new Error(blocker.message);
  const own =
    'style' in wish
      ? subjectStep(document.store, source, subject, entryAfter(source, change, subject))
      : undefined;
  const steps = [change.before === change.after ? [] : projectStep(change), own ?? []].flat();
  return steps.length > 0 ? together(steps) : undefined;
}
