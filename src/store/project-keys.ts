// The keys of rdf-prose.json that have no effect, each with what was probably meant.
import type { Graph } from '../rdf/graph';
import { localName } from '../rdf/vocabulary';
import type { Problem, Project } from './project-file';

/** Schemes that are written without "//", so that their IRIs look like prefixed names. */
const BARE_SCHEMES = /^(urn|mailto|tel|tag|did|doi|geo|info|data|file|ark|uuid|cid)$/i;

/** The known word that shares most of its letters with a mistyped one. */
function closest(word: string, known: readonly string[]): string | undefined {
  const likeness = (other: string): number => {
    const letters = [...other.toLowerCase()];
    const shared = [...word.toLowerCase()].filter((letter) => {
      const at = letters.indexOf(letter);
      return at >= 0 && letters.splice(at, 1);
    });
    return shared.length / Math.max(word.length, other.length);
  };
  return known.filter((other) => likeness(other) > 0.65).sort((a, b) => likeness(b) - likeness(a))[0];
}

/** What is wrong with a key, unless it is known. Keys such as `$schema` and `//` are for tools and comments. */
export function unknownKey(key: string, known: readonly string[]): string | undefined {
  if (known.includes(key) || /^(\$|\/\/)/.test(key)) return undefined;
  const meant = closest(key, known);
  const advice = /^hid/i.test(key)
    ? 'It hides nothing: hide facts in the panel.'
    : meant
      ? `Did you mean “${meant}”?`
      : `The keys here are ${known.map((one) => `“${one}”`).join(', ')}.`;
  return `The key “${key}” is not known, and has no effect. ${advice}`;
}

/** The IRIs in a graph, by their local names. Made only for a file with a doubtful key. */
const irisByName = new WeakMap<Graph, Map<string, string>>();

function iriNamed(name: string, graph: Graph): string | undefined {
  let iris = irisByName.get(graph);
  iris ??= new Map(
    [...graph.terms()].flatMap(({ termType, value }) =>
      termType === 'NamedNode' ? [[localName(value), value]] : [],
    ),
  );
  irisByName.set(graph, iris);
  return iris.get(name);
}

/** A project's faults, with its keys whose prefix some data does not declare. */
export function problemsIn({ problems, keys }: Project, graph: Graph): Problem[] {
  const declared = new Set(graph.prefixes.map(({ prefix }) => prefix));
  const undeclared = keys.flatMap(({ key, range }): Problem[] => {
    const [, prefix, name = ''] = /^([\p{L}\p{N}_.-]*):(?!\/\/)(.*)$/u.exec(key) ?? [];
    if (prefix === undefined || declared.has(prefix) || BARE_SCHEMES.test(prefix) || graph.term(`<${key}>`))
      return [];
    const [iri, other] = [iriNamed(name, graph), closest(prefix, [...declared])];
    const meant = iri ?? (other === undefined ? undefined : `${other}:${name}`);
    const advice = meant ? `Did you mean “${meant}”?` : 'If it is for another file, write its whole IRI.';
    const message = `“${key}” has no effect on this data, which does not declare the prefix “${prefix}:”. ${advice}`;
    return [{ code: meant ? 'invalid-entry' : 'unused-entry', message, range }];
  });
  return [...problems, ...undeclared];
}
