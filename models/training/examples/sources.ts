import { readFileSync } from 'node:fs';
import type { Term } from '@rdfjs/types';
import { dataPath } from '../../../bench/data-folder';
import { asQuads } from '../../../bench/webnlg/as-rdf';
import type { Entry, RawTriple, Reference } from '../../../bench/webnlg/corpus';
import type { Entity } from '../../../src/content/fact';
import { nameFromIri, withoutDisambiguator, wordsFromIri } from '../../../src/content/names/iri-names';
import { impliesPerson } from '../../../src/content/names/people';
import { valueOf } from '../../../src/content/values/values';
import type { ModelFact } from '../../../src/neural/passage-input';

export interface SampleFact extends ModelFact {
  /** The predicate's. */
  iri?: string;
}

/** A text with the facts that it says. An entity's key is its spelling in the corpus. */
export interface Sample {
  corpus: 'webnlg' | 'rel2text';
  plan: SampleFact[][];
  /** Whether the plan holds all of the entry's triples. */
  complete: boolean;
  text: string;
  mentions: Reference['mentions'];
}

function factsOf(triples: readonly RawTriple[]): SampleFact[] {
  const facts = asQuads(triples).map((quad, i): SampleFact => {
    const [subject = '', , object = ''] = triples[i] ?? [];
    const predicate = wordsFromIri(quad.predicate.value);
    const entity = (key: string, term: Term): Entity =>
      term.termType === 'Literal'
        ? { key, ...valueOf(term, predicate, { locale: 'en-US' }) }
        : { key, text: withoutDisambiguator(nameFromIri(term.value)), kind: 'name' };
    return {
      subject: entity(subject, quad.subject),
      predicate,
      iri: quad.predicate.value,
      object: entity(object, quad.object),
    };
  });
  const people = new Set(
    facts.filter((fact) => impliesPerson(fact.predicate)).map((fact) => fact.subject.key),
  );
  for (const entity of facts.flatMap((fact) => [fact.subject, fact.object]))
    entity.person = people.has(entity.key) || undefined;
  return facts;
}

export function webnlgSamples(entries: readonly Entry[]): Sample[] {
  return entries.flatMap((entry) => {
    const facts = factsOf(entry.triples);
    return entry.references
      .filter(({ plan }) => plan.length > 0 && new Set(plan.flat()).size === plan.flat().length)
      .map(({ plan, text, mentions }) => ({
        corpus: 'webnlg' as const,
        plan: plan.map((sentence) => sentence.flatMap((i) => facts[i] ?? [])),
        complete: plan.flat().length === facts.length,
        text,
        mentions,
      }));
  });
}

export function rel2textSamples(split: 'train' | 'dev'): Sample[] {
  const file = readFileSync(dataPath(`rel2text/${split}.json`), 'utf8');
  return (JSON.parse(file) as { data: { in: string; out: string }[] }).data.map((item) => {
    const [, head = '', relation = '', tail = ''] = item.in.split(/ ?<(?:head|rel|tail)> /);
    const triple: RawTriple = [
      head.replace(/ /g, '_'),
      relation,
      /^[-\d.]+$/.test(tail) ? tail : `"${tail}"`,
    ];
    return { corpus: 'rel2text', plan: [factsOf([triple])], complete: true, text: item.out, mentions: [] };
  });
}
