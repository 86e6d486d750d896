// One small graph, written in every syntax.
const [EX, RDF, XSD] = [
  'http://isles.example/',
  'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  'http://www.w3.org/2001/XMLSchema#',
];
const RDFS = 'http://www.w3.org/2000/01/rdf-schema#';

const STATEMENTS = `:sula a :Island ;
    rdfs:label "Sula Mór"@en ;
    :population 12480 ;
    :elevation 1.25e2 ;
    :leader :ann .
:ann rdfs:label "Ann Reed" ;
    :birthPlace :York .
`;
const PREFIXES = `@prefix : <${EX}> .\n@prefix rdfs: <${RDFS}> .\n\n`;

const LINES = [
  `<${EX}sula> <${RDF}type> <${EX}Island>`,
  `<${EX}sula> <${RDFS}label> "Sula Mór"@en`,
  `<${EX}sula> <${EX}population> "12480"^^<${XSD}integer>`,
  `<${EX}sula> <${EX}elevation> "125.0"^^<${XSD}double>`,
  `<${EX}sula> <${EX}leader> <${EX}ann>`,
  `<${EX}ann> <${RDFS}label> "Ann Reed"`,
  `<${EX}ann> <${EX}birthPlace> <${EX}York>`,
];

export const ISLAND = {
  ttl: PREFIXES + STATEMENTS,
  nt: LINES.map((line) => `${line} .\n`).join(''),
  trig: `${PREFIXES}:survey {\n${STATEMENTS.slice(0, -3)}\n}\n`,
  nq: LINES.map((line) => `${line} <${EX}survey> .\n`).join(''),
  rdf: `<?xml version="1.0"?>
<!DOCTYPE rdf:RDF [ <!ENTITY ex "${EX}"> ]>
<rdf:RDF xmlns:rdf="${RDF}" xmlns:rdfs="${RDFS}" xmlns="&ex;">
  <Island rdf:about="&ex;sula">
    <rdfs:label xml:lang="en">Sula Mór</rdfs:label>
    <population rdf:datatype="${XSD}integer">12480</population>
    <leader>
      <rdf:Description rdf:about="&ex;ann" rdfs:label="Ann Reed">
        <birthPlace rdf:resource="&ex;York"/>
      </rdf:Description>
    </leader>
    <elevation rdf:datatype="${XSD}double">125</elevation>
  </Island>
</rdf:RDF>
`,
  jsonld: `{
  "@context": { "@vocab": "${EX}", "ex": "${EX}", "label": "${RDFS}label" },
  "@id": "ex:sula",
  "@type": "Island",
  "label": { "@value": "Sula Mór", "@language": "en" },
  "population": 12480,
  "leader": {
    "label": "Ann Reed",
    "@id": "ex:ann",
    "birthPlace": { "@id": "ex:York" }
  },
  "elevation": { "@value": 125, "@type": "${XSD}double" }
}
`,
};

export const ENDINGS = Object.keys(ISLAND);

export function rdfXml(body, doctype = '') {
  return `<?xml version="1.0"?>\n${doctype}<rdf:RDF xmlns:rdf="${RDF}" xmlns="http://ex.org/">\n${body}\n</rdf:RDF>\n`;
}

/** A graph's triples, without the namespace and the brackets. */
export function shortLines(graph) {
  return graph.triples.map(({ subject, predicate, object }) =>
    [subject, predicate, object].map(({ key }) => key.replace(/<[^>]*[/#]([^>]*)>/g, '$1')).join(' '),
  );
}

/** Each error and warning, as its line and its message. */
export function faultsOf({ errors, warnings, lines }) {
  return [...errors, ...warnings].map(({ start, message }) => `${lines.lineAt(start)}: ${message}`);
}
