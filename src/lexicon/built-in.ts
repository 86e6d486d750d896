import activityStreams from './entries/activity-streams.json';
import adms from './entries/adms.json';
import bibo from './entries/bibo.json';
import cidocCrm from './entries/cidoc-crm.json';
import creativeCommons from './entries/creative-commons.json';
import dataCube from './entries/data-cube.json';
import dbpedia from './entries/dbpedia.json';
import dcat from './entries/dcat.json';
import doap from './entries/doap.json';
import dublinCore from './entries/dublin-core.json';
import earl from './entries/earl.json';
import foaf from './entries/foaf.json';
import general from './entries/general.json';
import geo from './entries/geo.json';
import geonames from './entries/geonames.json';
import geosparql from './entries/geosparql.json';
import ical from './entries/ical.json';
import lv2 from './entries/lv2.json';
import musicOntology from './entries/music-ontology.json';
import obo from './entries/obo.json';
import odrl from './entries/odrl.json';
import ore from './entries/ore.json';
import org from './entries/org.json';
import owl from './entries/owl.json';
import pav from './entries/pav.json';
import prov from './entries/prov.json';
import qudt from './entries/qudt.json';
import rdf from './entries/rdf.json';
import rdfs from './entries/rdfs.json';
import schema from './entries/schema.json';
import shacl from './entries/shacl.json';
import sioc from './entries/sioc.json';
import skos from './entries/skos.json';
import sosa from './entries/sosa.json';
import spdx from './entries/spdx.json';
import ssn from './entries/ssn.json';
import testManifest from './entries/test-manifest.json';
import time from './entries/time.json';
import vcard from './entries/vcard.json';
import voidVocabulary from './entries/void.json';
import webAnnotation from './entries/web-annotation.json';
import wikidata from './entries/wikidata.json';
import type { EntryData } from './lexicon';

interface EntryFile {
  /** None for entries that are keyed by a label's words. */
  namespaces: string[];
  entries: Record<string, EntryData>;
}

export const ENTRY_FILES = [
  activityStreams,
  adms,
  bibo,
  cidocCrm,
  creativeCommons,
  dataCube,
  dbpedia,
  dcat,
  doap,
  dublinCore,
  earl,
  foaf,
  general,
  geo,
  geonames,
  geosparql,
  ical,
  lv2,
  musicOntology,
  obo,
  odrl,
  ore,
  org,
  owl,
  pav,
  prov,
  qudt,
  rdf,
  rdfs,
  schema,
  shacl,
  sioc,
  skos,
  sosa,
  spdx,
  ssn,
  testManifest,
  time,
  vcard,
  voidVocabulary,
  webAnnotation,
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
