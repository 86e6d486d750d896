// The contexts that work as installed. schema.org's and RO-Crate's are made by rule: a term is schema.org's unless
// known-contexts.json says otherwise.
import activityStreams from 'activitystreams-context/context.json';
import { contexts as security } from 'security-context/dist/module';
import known from './known-contexts.json';

/** Gives the JSON text of the context at an address, or undefined where there is no copy. It may throw, with a message to show. */
export type ContextLoader = (address: string) => string | undefined;

const SCHEMA = 'http://schema.org/';

function termsIn(byNamespace: Record<string, string[]>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(byNamespace).flatMap(([namespace, terms]) =>
      terms.map((term) => [term, namespace + term]),
    ),
  );
}

function schemaOrg(): object {
  const typed = Object.entries(known.schemaOrg).flatMap(([type, terms]) =>
    terms.map((term) => [term, { '@id': SCHEMA + term, '@type': type }] as const),
  );
  return {
    '@vocab': SCHEMA,
    ...known.prefixes,
    type: '@type',
    id: '@id',
    HTML: 'rdf:HTML',
    ...Object.fromEntries(typed),
  };
}

function roCrate(minor: number): object {
  const changes = Object.entries(known.roCrate.since).filter(([first]) => Number(first) <= minor);
  return Object.assign(
    { '@vocab': SCHEMA, ...known.prefixes, ...known.roCrate.prefixes, ...termsIn(known.roCrate.terms) },
    ...changes.map(([, terms]) => terms),
  ) as object;
}

export function builtInContext(address: string): string | undefined {
  const place = address.replace(/^https?:\/\/(www\.)?|[/#]+$/gi, '');
  if (/^w3\.org\/ns\/activitystreams(\.jsonld)?$/.test(place)) return JSON.stringify(activityStreams);
  if (
    /^schema\.org(\/docs\/jsonldcontext\.json(ld)?|\/version\/[\w.]+\/schemaorgcontext\.jsonld)?$/i.test(
      place,
    )
  )
    return JSON.stringify({ '@context': schemaOrg() });
  // Nearly every ActivityPub server names this beside Activity Streams.
  if (security.has(`https://${place}`)) return JSON.stringify(security.get(`https://${place}`));
  const [, minor] =
    /^(?:w3id\.org\/ro\/crate|researchobject\.(?:org|github\.io)\/ro-crate(?:\/specification)?)\/1\.(\d+)[\w.-]*\/context(?:\.jsonld)?$/.exec(
      place,
    ) ?? [];
  return minor === undefined ? undefined : JSON.stringify({ '@context': roCrate(Number(minor)) });
}
