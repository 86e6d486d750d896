import acl from './entries/acl.json';
import activityStreams from './entries/activity-streams.json';
import adms from './entries/adms.json';
import asfext from './entries/asfext.json';
import bflc from './entries/bflc.json';
import bibframe from './entries/bibframe.json';
import bibo from './entries/bibo.json';
import bio from './entries/bio.json';
import bot from './entries/bot.json';
import brick from './entries/brick.json';
import cidocCrm from './entries/cidoc-crm.json';
import cpsv from './entries/cpsv.json';
import creativeCommons from './entries/creative-commons.json';
import csvw from './entries/csvw.json';
import darwinCore from './entries/darwin-core.json';
import dataCube from './entries/data-cube.json';
import dbpedia from './entries/dbpedia.json';
import dcat from './entries/dcat.json';
import dcatAp from './entries/dcat-ap.json';
import doap from './entries/doap.json';
import dpv from './entries/dpv.json';
import dqv from './entries/dqv.json';
import dublinCore from './entries/dublin-core.json';
import dul from './entries/dul.json';
import earl from './entries/earl.json';
import eli from './entries/eli.json';
import event from './entries/event.json';
import fhir from './entries/fhir.json';
import fno from './entries/fno.json';
import foaf from './entries/foaf.json';
import frbr from './entries/frbr.json';
import general from './entries/general.json';
import geo from './entries/geo.json';
import geonames from './entries/geonames.json';
import geosparql from './entries/geosparql.json';
import gist from './entries/gist.json';
import goodrelations from './entries/goodrelations.json';
import hydra from './entries/hydra.json';
import ical from './entries/ical.json';
import lexinfo from './entries/lexinfo.json';
import linkedArt from './entries/linked-art.json';
import locn from './entries/locn.json';
import lrmoo from './entries/lrmoo.json';
import lv2 from './entries/lv2.json';
import mads from './entries/mads.json';
import musicOntology from './entries/music-ontology.json';
import nepomuk from './entries/nepomuk.json';
import nif from './entries/nif.json';
import nomisma from './entries/nomisma.json';
import obo from './entries/obo.json';
import oboRelations from './entries/obo-relations.json';
import odrl from './entries/odrl.json';
import om from './entries/om.json';
import ontolex from './entries/ontolex.json';
import ore from './entries/ore.json';
import org from './entries/org.json';
import oslc from './entries/oslc.json';
import owl from './entries/owl.json';
import pPlan from './entries/p-plan.json';
import pav from './entries/pav.json';
import premis from './entries/premis.json';
import prism from './entries/prism.json';
import prov from './entries/prov.json';
import qudt from './entries/qudt.json';
import r2rml from './entries/r2rml.json';
import rda from './entries/rda.json';
import rdf from './entries/rdf.json';
import rdfs from './entries/rdfs.json';
import regorg from './entries/regorg.json';
import relationship from './entries/relationship.json';
import relators from './entries/relators.json';
import rico from './entries/rico.json';
import saref from './entries/saref.json';
import schema from './entries/schema.json';
import sdmx from './entries/sdmx.json';
import shacl from './entries/shacl.json';
import sio from './entries/sio.json';
import sioc from './entries/sioc.json';
import skos from './entries/skos.json';
import solid from './entries/solid.json';
import sosa from './entries/sosa.json';
import spar from './entries/spar.json';
import sparqlService from './entries/sparql-service.json';
import spdx from './entries/spdx.json';
import ssn from './entries/ssn.json';
import swc from './entries/swc.json';
import testManifest from './entries/test-manifest.json';
import time from './entries/time.json';
import vann from './entries/vann.json';
import vcard from './entries/vcard.json';
import vivo from './entries/vivo.json';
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
  acl,
  activityStreams,
  adms,
  asfext,
  bflc,
  bibframe,
  bibo,
  bio,
  bot,
  brick,
  cidocCrm,
  cpsv,
  creativeCommons,
  csvw,
  darwinCore,
  dataCube,
  dbpedia,
  dcat,
  dcatAp,
  doap,
  dpv,
  dqv,
  dublinCore,
  dul,
  earl,
  eli,
  event,
  fhir,
  fno,
  foaf,
  frbr,
  general,
  geo,
  geonames,
  geosparql,
  gist,
  goodrelations,
  hydra,
  ical,
  lexinfo,
  linkedArt,
  locn,
  lrmoo,
  lv2,
  mads,
  musicOntology,
  nepomuk,
  nif,
  nomisma,
  obo,
  oboRelations,
  odrl,
  om,
  ontolex,
  ore,
  org,
  oslc,
  owl,
  pPlan,
  pav,
  premis,
  prism,
  prov,
  qudt,
  r2rml,
  rda,
  rdf,
  rdfs,
  regorg,
  relationship,
  relators,
  rico,
  saref,
  schema,
  sdmx,
  shacl,
  sio,
  sioc,
  skos,
  solid,
  sosa,
  spar,
  sparqlService,
  spdx,
  ssn,
  swc,
  testManifest,
  time,
  vann,
  vcard,
  vivo,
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
