import adms from './entries/adms.json';
import cidocCrm from './entries/cidoc-crm.json';
import dbpedia from './entries/dbpedia.json';
import dcat from './entries/dcat.json';
import doap from './entries/doap.json';
import dublinCore from './entries/dublin-core.json';
import foaf from './entries/foaf.json';
import general from './entries/general.json';
import geo from './entries/geo.json';
import org from './entries/org.json';
import owl from './entries/owl.json';
import prov from './entries/prov.json';
import rdf from './entries/rdf.json';
import rdfs from './entries/rdfs.json';
import schema from './entries/schema.json';
import shacl from './entries/shacl.json';
import skos from './entries/skos.json';
import sosa from './entries/sosa.json';
import time from './entries/time.json';
import vcard from './entries/vcard.json';
import voidVocabulary from './entries/void.json';
import wikidata from './entries/wikidata.json';
import type { EntryData } from './lexicon';

interface EntryFile {
  /** None for entries that are keyed by a label's words. */
  namespaces: string[];
  entries: Record<string, EntryData>;
}

export const ENTRY_FILES = [
  adms,
  cidocCrm,
  dbpedia,
  dcat,
  doap,
  dublinCore,
  foaf,
  general,
  geo,
  org,
  owl,
  prov,
  rdf,
  rdfs,
  schema,
  shacl,
  skos,
  sosa,
  time,
  vcard,
  voidVocabulary,
  wikidata,
] as unknown as EntryFile[];

/** By IRI, or by label. */
export const BUILT_IN = new Map(
  ENTRY_FILES.flatMap(({ namespaces, entries }) =>
    (namespaces.length > 0 ? namespaces : ['']).flatMap((namespace) =>
      Object.entries(entries).map(([name, entry]) => [namespace + name, entry] as const),
    ),
  ),
);
