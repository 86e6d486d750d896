import { InputError } from '../describe/files/input-file';
import { proseOf } from '../describe/markdown-text';
import type { Source } from '../describe/source';
import { absoluteKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import { localName } from '../rdf/vocabulary';
import { identityOf } from './file-identity';
import type { Region } from './regions';

/** What is being exported into a document. */
export interface Wanted {
  /** The document's path, for messages. */
  document: string;
  /** The data's path and the subject's key, as a region would record them. */
  data: string;
  subjectKey: string | undefined;
  subject: () => Term | undefined;
  source: () => Source;
  /** The file that a recorded path leads to. Undefined where it may not be looked at. */
  locate: (recorded: string) => string | undefined;
  /** Whether a region's hash is that of this data. */
  hashMatches: (region: Region) => boolean;
}

/** Whether most of a region's headings are among some titles. A text without headings has to mention the first. */
function isAbout(region: Region, titles: readonly string[]): boolean {
  const { text, headings } = proseOf(region.text);
  const own = [...headings].map((start) => text.slice(start).split('\n', 1)[0] ?? '');
  const known = new Set(titles);
  if (own.length === 0) return titles[0] !== undefined && text.includes(titles[0]);
  return own.filter((heading) => known.has(heading)).length >= own.length / 2;
}

/**
 * The region that an export is for. One that names a file or a subject which no longer exists is taken to be from
 * before a rename, if its hash or its text fits.
 */
export function findOwnRegion(regions: readonly Region[], wanted: Wanted): Region | undefined {
  const { data, subjectKey, locate } = wanted;
  const ownFile = identityOf(locate(data) ?? '');
  const namesThisFile = ({ header }: Region): boolean =>
    header.data === data || (ownFile !== undefined && identityOf(locate(header.data) ?? '') === ownFile);
  const namesLostFile = ({ header }: Region): boolean => {
    const path = locate(header.data);
    return path !== undefined && identityOf(path) === undefined;
  };
  const hasThisSubject = ({ header }: Region): boolean => header.options.subject === subjectKey;

  const [first, ...copies] = regions.filter((region) => namesThisFile(region) && hasThisSubject(region));
  const differing = copies.find(({ header }) => header.inputs !== first?.header.inputs);
  if (differing)
    throw new InputError(
      `${wanted.document}:${differing.line}: this is a second region for ${data}, after the one at line ${first?.line}. Delete one of them.`,
    );
  if (first) return first;

  const fitsThisFile = (region: Region): boolean => {
    const source = wanted.source();
    const titles = (): string[] => source.subjects().map((term) => source.titleOf(term));
    return subjectKey !== undefined || isAbout(region, titles());
  };
  const hadRenamedSubject = (region: Region): boolean => {
    const [old, subject] = [region.header.options.subject, wanted.subject()];
    if (old === undefined || !subject) return false;
    const { graph, content } = wanted.source();
    const term = graph.term(absoluteKey(old, graph.baseIri));
    if (term && graph.about(term).length > 0) return false;
    return (
      localName(old.slice(1, -1)) === localName(subject.value) || isAbout(region, [content.titleOf(subject)])
    );
  };
  const ofLostFiles = regions.filter((region) => namesLostFile(region) && hasThisSubject(region));
  return (
    ofLostFiles.find(wanted.hashMatches) ??
    ofLostFiles.find(fitsThisFile) ??
    regions.find((region) => (namesThisFile(region) || namesLostFile(region)) && hadRenamedSubject(region))
  );
}
