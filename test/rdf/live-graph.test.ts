import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { differences } from '../../src/rdf/turtle/differences';
import { spanOf } from '../../src/rdf/graph';
import { LiveGraph } from '../../src/rdf/turtle/live-graph';
import { read } from '../../src/rdf/read';
import { runs } from '../support/properties';
import { edit, edited, HEAD, ntEdit, ntriples, turtle, withPlainLabels } from '../support/random-turtle';

const BASE = 'file:///data/a.ttl';
const ROLES = ['subject', 'predicate', 'object'];

/** All that can be asked of a graph. */
function everything(graph) {
  const indices = (triples) => triples.map(({ index }) => index);
  const partsOf = (term) => [
    term,
    ...(term.termType === 'Quad' ? ROLES.flatMap((role) => partsOf(term[role])) : []),
  ];
  const terms = [
    ...new Set(graph.triples.flatMap((triple) => ROLES.flatMap((role) => partsOf(triple[role])))),
  ];
  const all = {
    syntax: graph.syntax,
    triples: graph.triples.map((triple) => [
      triple.index,
      ROLES.map((role) => triple[role].key).join(' '),
      triple.places.map((place) =>
        ROLES.map((role) => Object.values(graph.lines.rangeOf(spanOf(place, role)))).join(' '),
      ),
    ]),
    statements: graph.statements.map(({ start, end, whole, subject, places }) =>
      [start, end, whole, subject.key, places.length].join(' '),
    ),
    subjects: graph.subjects().map(({ key }) => key),
    terms: terms.map((term) =>
      [
        term.key,
        graph.term(term.key) === term,
        indices(graph.about(term)),
        indices(graph.pointingAt(term)),
        graph.isPredicate(term),
      ].join(' '),
    ),
    unused: [...graph.terms()].length - terms.length,
    prefixes: graph.prefixes,
    errors: graph.errors.map((error) => [error.message, graph.lines.rangeOf(error)]),
  };
  return withPlainLabels(all, graph.text);
}

function followsEdits(syntax, text, edits) {
  const live = new LiveGraph(text, syntax, BASE);
  const history = [text];
  for (const one of edits) {
    history.push(edited(history, one));
    live.update(history.at(-1));
    expect(
      everything(live.graph),
      history
        .slice(-2)
        .map((t) => JSON.stringify(t.replace(HEAD, '…')))
        .join('\n'),
    ).toBe(everything(read(history.at(-1), syntax, BASE)));
  }
}

describe('an edited graph', () => {
  const many = (one) => fc.array(one, { minLength: 1, maxLength: 8, size: 'max' });

  it('equals a fresh reading of Turtle', () => {
    fc.assert(
      fc.property(turtle, many(edit()), (text, edits) => followsEdits('turtle', text, edits)),
      runs(300),
    );
  });

  it('equals a fresh reading of N-Triples', () => {
    fc.assert(
      fc.property(ntriples, many(ntEdit), (text, edits) => followsEdits('ntriples', text, edits)),
      runs(200),
    );
  });

  const rows = Array.from(
    { length: 300 },
    (_, i) => `:s${i} :p [ :q ${i} ], :hub .\n:hub :has :s${i % 40} .\n`,
  );
  const long = HEAD + rows.join('');

  it('equals a fresh reading after several edits at once, around a hub', () => {
    fc.assert(
      fc.property(many(edit()), (edits) => {
        const live = new LiveGraph(long, 'turtle', BASE);
        const text = edits.reduce((now, one) => edited([now], one), long);
        live.update(text);
        expect(everything(live.graph)).toBe(everything(read(text, 'turtle', BASE)));
      }),
      runs(15),
    );
  });

  it.each([
    ['a value', long.replace(':q 150', ':q 1500'), 1],
    ['a missing full stop', long.replace('150 ], :hub .', '150 ], :hub'), 2],
    ['a new anonymous node', long.replace(':q 150', ':q []'), 1],
    ['two distant places', long.replace(':q 10 ', ':q 0 ').replace(':q 290', ':q 0'), 2],
  ])('reads only the statements around %s again', (_, text, statements) => {
    const live = new LiveGraph(long, 'turtle', BASE);
    const { graph } = live;
    const last = graph.triples.at(-1);
    live.update(text);
    expect(live.lastRead).toBeLessThanOrEqual(statements * 30);
    expect(live.graph).toBe(graph);
    expect(graph.triples.at(-1)).toBe(last);
  });
});

it('finds differences that turn one text into the other', () => {
  fc.assert(
    fc.property(fc.array(edit(), { maxLength: 6 }), turtle, (edits, part) => {
      const before = part.repeat(5);
      const after = edits.reduce((now, one) => edited([now], one), before);
      const patched = differences(before, after).reduceRight(
        (text, { old, now }) =>
          text.slice(0, old.start) + after.slice(now.start, now.end) + text.slice(old.end),
        before,
      );
      expect(patched).toBe(after);
    }),
    runs(100),
  );
});
