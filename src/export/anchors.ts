import type { Heading } from '../describe/document';
import { relativeKey } from '../rdf/relative';
import { localName } from '../rdf/vocabulary';
import { hashOf } from '../store/hashing';

/** From the IRI alone, so that it survives a new label, a new order and new neighbours. At most 40 characters, for Word. */
export function anchorFor(name: string, identity: string): string {
  const slug =
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? '';
  return `${slug
    .replace(/^(?![a-z])/, 's')
    .slice(0, 28)
    .replace(/-$/, '')}-${hashOf(identity).slice(0, 6)}`;
}

export function subjectAnchor({ subject, title }: Pick<Heading, 'subject' | 'title'>, base: string): string {
  const key = subject?.startsWith('<') ? relativeKey(subject, base) : title;
  return anchorFor(localName(key.replace(/^<|>$/g, '')), key);
}

/**
 * For each subject, the fragment by which `namespace#Term` reaches it. Where two have one local name, it is that of
 * the namespace with the most subjects.
 */
export function fragmentsOf(subjects: readonly string[]): Map<string, string> {
  const parts = [...new Set(subjects)].flatMap((key) => {
    const [, namespace, name] = /^<([^<>]*[#/])([^#/<>\s]+)>$/.exec(key) ?? [];
    return namespace && name ? { key, namespace, name } : [];
  });
  const uses = new Map<string, number>();
  for (const { namespace } of parts) uses.set(namespace, (uses.get(namespace) ?? 0) + 1);
  const weightOf = (namespace: string): number =>
    (uses.get(namespace) ?? 0) + (namespace.endsWith('#') ? 0.5 : 0);
  const byName = new Map(
    parts.sort((a, b) => weightOf(a.namespace) - weightOf(b.namespace)).map(({ key, name }) => [name, key]),
  );
  return new Map([...byName].map(([name, key]) => [key, name]));
}
