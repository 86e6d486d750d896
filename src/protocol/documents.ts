// Which of an editor's documents are RDF. The extension and the server have to agree on that.
import { declaresRdf, isTurtleFamily, SYNTAX_IDS, syntaxOf, type Syntax } from '../rdf/syntaxes';

/** The Turtle family's language ids are their syntax ids. */
const OWN_LANGUAGES = SYNTAX_IDS.filter(isTurtleFamily);

/** RDF/XML and JSON-LD keep these languages, and with them the editor's own support. */
const HOST_LANGUAGES = ['xml', 'json', 'jsonc'];
const ENDINGS = ['rdf', 'owl', 'rdfs', 'jsonld'];

export const DOCUMENT_SELECTOR = [
  ...[...OWN_LANGUAGES, ...HOST_LANGUAGES].map((language) => ({ language })),
  { pattern: `**/*.{${ENDINGS.join(',')}}` },
];

/** `start` gives the first part of the text. */
export function isRdfDocument(languageId: string, path: string, start: () => string): boolean {
  return (
    OWN_LANGUAGES.some((id) => id === languageId) ||
    ENDINGS.some((ending) => path.toLowerCase().endsWith(`.${ending}`)) ||
    (HOST_LANGUAGES.includes(languageId) && declaresRdf(start()))
  );
}

/** The language that the author chose stands in for the command line's `--syntax`. */
export function syntaxOfDocument(languageId: string, path: string, text: string): Syntax {
  const [byName, chosen] = [syntaxOf(path, text), OWN_LANGUAGES.find((id) => id === languageId)];
  // Other extensions give every kind of RDF file the language Turtle.
  if (chosen) return chosen === 'turtle' && byName !== 'ntriples' ? byName : chosen;
  return HOST_LANGUAGES.includes(languageId)
    ? syntaxOf(languageId === 'xml' ? '.xml' : '.json', text)
    : byName;
}
