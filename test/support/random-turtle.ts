import fc from 'fast-check';

export const HEAD = `@prefix : <http://ex.org/> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
PREFIX owl: <http://www.w3.org/2002/07/owl#>
`;

const words = (text) => fc.constantFrom(...text.split(/ +/).map((word) => word.replaceAll('·', ' ')));

// Few names, so that statements bear on one another: labels, namesakes, owners, inverses, acronyms, namespaces.
const node = words(
  ':Ann :Bob :nasa_lab :Paris <http://b.org/Paris> <http://b.org/x-y> <#me> _:x _:y :NASA_Site :knows',
);
const type = words(':Person :Agent :NASA_Site :PostalAddress owl:Class');
const link = words(':knows :hasPart :isPartOf :birthPlace :address rdfs:subClassOf owl:inverseOf');
const name = words('"Ann" "Paris" "Paris"@fr \'Ann·Lee\'@en """two\nlines""" "😀"');
const value = fc.oneof(name, words('1 2.5 true "1990-01-02"^^<http://www.w3.org/2001/XMLSchema#date>'));
const gap = fc.constantFrom(' ', ' ', '\n  ', ' # note\n\t', '\r\n ');

const { statement } = fc.letrec((tie) => ({
  object: fc.oneof(
    { maxDepth: 2 },
    node,
    node,
    node,
    tie('pairs').map((pairs) => `[ ${pairs} ]`),
    fc.array(fc.oneof(node, value), { maxLength: 3 }).map((items) => `( ${items.join(' ')} )`),
    fc.tuple(node, link, node).map((parts) => `<<( ${parts.join(' ')} )>>`),
  ),
  pair: fc.oneof(
    type.map((one) => `a ${one}`),
    name.map((one) => `rdfs:label ${one}`),
    fc.tuple(words(':size :givenName :familyName :position'), value).map((parts) => parts.join(' ')),
    fc.tuple(link, tie('object')).map((parts) => parts.join(' ')),
    fc.tuple(link, node, node).map(([predicate, one, other]) => `${predicate} ${one}, ${other}`),
  ),
  pairs: fc
    .tuple(fc.array(tie('pair'), { minLength: 1, maxLength: 3 }), gap)
    .map(([pairs, space]) => pairs.join(` ;${space}`)),
  statement: fc.oneof(
    {
      weight: 12,
      arbitrary: fc
        .tuple(fc.oneof(node, node, type, link, words('[]')), tie('pairs'))
        .map((parts) => `${parts.join(' ')} .`),
    },
    fc.tuple(node, link, node, value).map(([s, p, o, v]) => `${s} ${p} ${o} {| :size ${v} |} .`),
    words('@base·<http://b.org/>·. BASE·<sub/> @prefix·:·<http://b.org/>·.'),
  ),
}));

const ending = fc.constantFrom('\n', '\n', '\n\n', '\r\n', '\r', ' ', '\n  ');
const line = fc.tuple(statement, ending).map((parts) => parts.join(''));

/** A valid document. */
export const turtle = fc.array(line, { maxLength: 10, size: 'max' }).map((lines) => HEAD + lines.join(''));

const ntTerm = words('<http://ex.org/a> <http://ex.org/b> _:x');
const ntLine = fc
  .tuple(ntTerm, words('<http://ex.org/knows> <http://ex.org/name>'), fc.oneof(ntTerm, words('"a" "b"@en')))
  .map((parts) => `${parts.join(' ')} .\n`);
export const ntriples = fc.array(ntLine, { maxLength: 10 }).map((lines) => lines.join(''));

export const scrap = words(
  '. . ; , [ ] ( ) << >> <<( )>> {| |} ~ " """ \' \'\'\' \\ ^^ @en @prefix PREFIX BASE < > # 1 a x : · · \n \n \r _:b _:b0 \ufeff \u00a0 \ud83d',
);

/** What is typed, pasted or deleted at some place in a text. */
export const edit = (pasted = line) =>
  fc.record({
    kind: fc.constantFrom('type', 'type', 'delete', 'paste', 'paste', 'replace-line', 'move-line', 'undo'),
    at: fc.noBias(fc.nat(9999)),
    other: fc.noBias(fc.nat(9999)),
    typed: scrap,
    pasted,
  });
export const ntEdit = edit(ntLine);

/** The text after an edit. `history` ends in the present text. Most edits spare the prefixes. */
export function edited(history, { kind, at, other, typed, pasted }) {
  const text = history.at(-1);
  const from = other % 10 > 0 && text.startsWith(HEAD) ? HEAD.length : 0;
  const offset = from + (at % (text.length - from + 1));
  const [before, after] = [text.slice(0, offset), text.slice(offset)];
  if (kind === 'undo') return history.at(-2) ?? text;
  if (kind === 'type') return before + typed + after;
  if (kind === 'delete') return before + after.slice(1 + (other % 4) ** 3);
  const lines = text.slice(from).split(/(?<=\n)/);
  const place = at % lines.length;
  if (kind === 'move-line') lines.splice(other % lines.length, 0, ...lines.splice(place, 1));
  else lines.splice(place, Number(kind === 'replace-line'), pasted);
  return text.slice(0, from) + lines.join('');
}

/** A document that is most likely broken. */
export const damaged = fc
  .tuple(turtle, fc.array(edit(), { minLength: 1, maxLength: 6, size: 'max' }))
  .map(([text, edits]) => edits.reduce((now, one) => edited([now], one), text));

/** JSON in which anonymous nodes are numbered as they come up, since an edited graph does not number them again. */
export function withPlainLabels(value, text) {
  const numbers = new Map();
  return JSON.stringify(value, null, 1).replace(/_:bn*\d+/g, (label) => {
    if (new RegExp(`${label}(?!\\d)`).test(text)) return label;
    return `_:${numbers.set(label, numbers.get(label) ?? numbers.size).get(label)}`;
  });
}
