// The subjects that only one version describes.
import { groupBy } from '../content/group-by';
import { DEFINING } from '../content/lookup';
import { selectEach } from '../describe/each-subject';
import { Writer } from '../describe/writer';
import { marked, quoted, unmarked } from '../markup/marked-text';
import type { Term } from '../rdf/terms';
import { RDF } from '../rdf/vocabulary';
import { rowsOf, type Section } from './change';
import type { Version } from './version';
import { asSentence, counted, listed } from './words';
import { introduced, kindOf, nameOf, namesOf } from './value-words';

/** More new subjects of one kind are named, and not described. */
const MOST_DESCRIBED = 12;
const MOST_SENTENCES = 12;
/** A first sentence with the name this near its start introduces the subject. */
const NAMED_WITHIN = 25;

interface Lead {
  node: Term;
  /** The grammar's first sentences. None where they would only say its kind. */
  text: string;
  /** Quoted. */
  definition: string;
}

async function leadsOf(subjects: readonly Term[], version: Version, signal?: AbortSignal): Promise<Lead[]> {
  const { source, graph } = version;
  const { content } = source;
  const selections = subjects.map((node) => {
    const article = selectEach(source, node);
    // A report has no table for a shape's rules.
    const own = article.rules ? content.factsAbout(node) : article;
    const facts = own.facts.filter(({ prose }) => !prose);
    const isBare = facts.every(
      ({ triples, object, claim }) =>
        triples[0].predicate.value === `${RDF}type` &&
        claim.is === 'link' &&
        object.text.toLowerCase() === kindOf(node, version).toLowerCase(),
    );
    return { ...own, facts: isBare ? [] : facts, styled: undefined };
  });
  const written = await new Writer(undefined).write(source, selections, { signal });
  return subjects.map((node, i) => {
    const definitions = DEFINING.map((iri) =>
      graph
        .aboutBy(node, iri)
        .filter((triple) => triple.object.termType === 'Literal' && !content.data.statusOf(triple)),
    ).find(({ length }) => length > 0);
    const sentences = (written[i]?.passages ?? []).flat().slice(0, MOST_SENTENCES);
    return {
      node,
      text: sentences.map(marked).join(' '),
      definition: listed(
        version,
        (definitions ?? []).map(({ object }) => quoted(object.value)),
      ),
    };
  });
}

function described({ text, definition }: Lead): string[] {
  return [text, definition && asSentence(`It is described as follows: ${definition}.`)].filter(Boolean);
}

/** A lead that starts with its subject's name, as one about each of several. */
function aboutEach({ node, text }: Lead, { source }: Version): string | undefined {
  const name = source.content.entities.of(node).text;
  const at = text.indexOf(name);
  const rest = text.slice(at + name.length).replace(/^”/, '');
  if (text === '') return '';
  return at >= 0 && at <= 1 && /^ (is|has|was) /.test(rest) && !rest.includes(name)
    ? `Each${rest.replace(/\. It(s?) /g, (_, owns) => (owns ? ". Each one's " : '. Each '))}`
    : undefined;
}

/** `other` is the version that does not describe them. */
export async function wholeSubjects(
  kind: 'added' | 'removed',
  subjects: readonly Term[],
  version: Version,
  other: Version,
  signal?: AbortSignal,
): Promise<Section> {
  const section: Section = { kind, changes: [], items: [] };
  const news = (nodes: readonly Term[]): string => {
    const [first, second] = nodes as [Term, Term?];
    const verb = other.mentions(first)
      ? `${second ? 'are' : 'is'} ${kind === 'added' ? 'now described' : 'still mentioned, but no longer described'}`
      : `${second ? 'were' : 'was'} ${kind}`;
    return asSentence(
      second
        ? `${counted(nodes.length, kindOf(first, version))} ${verb}: ${namesOf(nodes, version)}.`
        : `${introduced(first, version, true)} ${verb}.`,
    );
  };
  const groups = groupBy(subjects, (node) => `${kindOf(node, version)} ${other.mentions(node)}`);
  // The subject that most is said of is likely to be the chief news.
  const sizeOf = (nodes: readonly Term[]): number => version.about(nodes[0] as Term).length;
  for (const same of groups.sort((a, b) => sizeOf(b) - sizeOf(a))) {
    const leads =
      kind === 'added' && same.length <= MOST_DESCRIBED
        ? await leadsOf(same, version, signal)
        : same.map((node) => ({ node, text: '', definition: '' }));
    for (const lead of leads) {
      const triples = rowsOf(version.withParts(version.about(lead.node)));
      const [before, after] = kind === 'added' ? [[], triples] : [triples, []];
      section.changes.push({
        kind,
        subject: lead.node.key,
        text: unmarked([news([lead.node]), ...described(lead)].join(' ')),
        before,
        after,
      });
    }
    for (const alike of groupBy(leads, (lead) => aboutEach(lead, version) ?? lead.node.key)) {
      const [first] = alike as [Lead];
      const { text, plainName = text } = version.source.content.entities.of(first.node);
      const at = first.text.indexOf(plainName);
      // The section's heading says that it was added.
      const opening =
        alike.length === 1 && at >= 0 && at < NAMED_WITHIN ? [] : [news(alike.map(({ node }) => node))];
      const definitions = alike.flatMap(({ node, definition }) =>
        definition ? `${nameOf(node, version)}: ${definition}` : [],
      );
      section.items.push(
        alike.length === 1
          ? [[...opening, ...described(first)].join(' ')]
          : [[...opening, aboutEach(first, version)].join(' ').trim(), ...definitions],
      );
    }
  }
  return section;
}
