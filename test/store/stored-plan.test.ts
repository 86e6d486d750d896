import { describe, expect, it } from 'vitest';
import { sourceOf } from '../../src/describe/open';
import { NOTHING_STORED, parseStored } from '../../src/store/stored-file';
import { sortedJson } from '../../src/store/hashing';
import { source } from '../support/describing';
import { select } from '../../src/outline/select';

/** Stores a plan that is given by its facts' objects, through the file's text. */
function store(opened, sentences, hidden = []) {
  const selection = select(opened.content, opened.subjects()[0]);
  const fact = (object) => selection.facts.find((one) => one.object.text === object);
  const passages = sentences.length > 0 ? [sentences.map((objects) => objects.map(fact))] : [];
  const entry = opened.entries.storedPlan(selection).entryFor({ passages, hidden: hidden.map(fact) });
  return parseStored(sortedJson({ ...NOTHING_STORED, descriptions: [entry] }));
}

function found(opened, subject = 0) {
  const { passages, hidden } = opened.entries.storedPlan(
    select(opened.content, opened.subjects()[subject]),
  ).plan;
  const objects = (facts) => facts.map((fact) => fact.object.text);
  return {
    plan: passages
      .flat()
      .map(objects)
      .filter((sentence) => sentence.length > 0),
    hidden: objects(hidden),
  };
}

const after = (stored, body) => found(source(body, {}, stored));

describe('a stored plan', () => {
  const stored = store(
    source(':Ada :born 1815 ; :knows :Bob, :Cy ; :town :York .'),
    [['York', 'Cy'], ['1815']],
    ['Bob'],
  );

  it('takes a line once that a merge left in it twice', () => {
    const [entry] = stored.descriptions;
    const merged = { ...entry, plan: [...entry.plan, ...entry.plan, [entry.hidden]] };
    expect(
      after({ ...stored, descriptions: [merged] }, ':Ada :born 1815 ; :knows :Bob, :Cy ; :town :York .'),
    ).toEqual({ plan: [['York', 'Cy'], ['1815']], hidden: ['Bob'] });
  });

  it('finds blank nodes of which nothing is said', () => {
    const body = ':Ada :knows _:x, _:y .';
    const opened = source(body);
    const selection = select(opened.content, opened.subjects()[0]);
    const entry = opened.entries.storedPlan(selection).entryFor({ passages: [], hidden: selection.facts });
    expect(after({ ...NOTHING_STORED, descriptions: [entry] }, body).hidden).toHaveLength(2);
  });

  it('survives reformatting and other prefixes', () => {
    const body =
      'PREFIX x: <http://ex.org/>\nx:Ada x:town x:York .\n<http://ex.org/Ada> x:knows x:Cy ;\n x:born "1815"^^xsd:integer ; x:knows x:Bob .';
    expect(after(stored, body)).toEqual({ plan: [['York', 'Cy'], ['1815']], hidden: ['Bob'] });
  });

  it('follows a changed value, also one of several', () => {
    expect(after(stored, ':Ada :born 1816 ; :knows :Bob, :Di ; :town :York .')).toEqual({
      plan: [['York', 'Di'], ['1816']],
      hidden: ['Bob'],
    });
  });

  it('hides both where two values changed, and either may be the hidden one', () => {
    expect(after(stored, ':Ada :born 1815 ; :knows :Di, :Ed ; :town :York .')).toEqual({
      plan: [['York'], ['1815']],
      hidden: ['Di', 'Ed'],
    });
  });

  it('does not hide the value beside a hidden one that was deleted', () => {
    const onlyHidden = store(source(':Ada :knows :Bob, :Cy .'), [], ['Bob']);
    expect(after(onlyHidden, ':Ada :knows :Cy .').hidden).toEqual([]);
  });

  it('keeps orphans through a later change, and finds them again', () => {
    const later = store(source(':Ada :born 1815 ; :town :York .', {}, stored), [['1815'], ['York']]);
    expect(later.descriptions[0].orphans).toHaveLength(2);
    expect(after(later, ':Ada :born 1815 ; :knows :Bob, :Cy ; :town :York .')).toEqual({
      plan: [['1815'], ['York', 'Cy']],
      hidden: ['Bob'],
    });
    expect(after(later, ':Ada :born 1815 ; :knows :Cy, :Di ; :town :York .').hidden).toEqual([]);
  });

  it('stores relative IRIs as relative, so that the file can move', () => {
    const text = '<#me> <#knows> <#you> ; <#age> 3 .';
    const relative = store(sourceOf({ text, file: '/one/a.ttl' }), [['3'], ['You']]);
    expect(sortedJson(relative)).not.toContain('file:');
    expect(
      found(
        sourceOf({ text, file: '/two/three/b.ttl' }, {}, { sidecar: { load: () => ({ stored: relative }) } }),
      ).plan,
    ).toEqual([['3'], ['You']]);
  });
});

describe('with sibling blank nodes', () => {
  const [york, bath] = ['(floors: 1; town: York)', '(floors: 2; town: Bath)'];
  const stored = store(
    source(':Ada :age 3 ; :shop [ :town :York ; :floors 1 ], [ :town :Bath ; :floors 2 ] .'),
    [[bath], ['3']],
    [york],
  );

  it('survives their swapping places and gaining labels', () => {
    const body = ':Ada :shop _:x, [ :floors 1 ; :town :York ] ; :age 3 . _:x :town :Bath ; :floors 2 .';
    expect(after(stored, body)).toEqual({ plan: [[bath], ['3']], hidden: [york] });
  });

  it('survives an edit to one, even to all of its values', () => {
    const body = (first) => `:Ada :age 3 ; :shop [ ${first} ], [ :town :Bath ; :floors 2 ] .`;
    expect(after(stored, body(':town :Ayr ; :floors 1'))).toEqual({
      plan: [[bath], ['3']],
      hidden: ['(floors: 1; town: Ayr)'],
    });
    expect(after(stored, body(':town :Ayr ; :floors 7'))).toEqual({
      plan: [[bath], ['3']],
      hidden: ['(floors: 7; town: Ayr)'],
    });
  });

  it("does not pass a deleted one's plan to the other", () => {
    expect(after(stored, ':Ada :age 3 ; :shop [ :town :Bath ; :floors 2 ] .')).toEqual({
      plan: [[bath], ['3']],
      hidden: [],
    });
  });

  it('survives an edit inside one that has a passage of its own', () => {
    const body = (town) =>
      `:Ada :shop [ :town :${town} ; :a 1 ; :b 2 ; :c 3 ; :d 7 ; :e 9 ], [ :town :Bath ; :a 4 ; :b 5 ; :c 6 ; :d 8 ] .`;
    expect(after(store(source(body('York')), [['5', 'York']], ['1']), body('Ayr'))).toEqual({
      plan: [['5', 'Ayr']],
      hidden: ['1'],
    });
  });

  it('finds a blank node that nothing owns', () => {
    const free = store(source('[] :town :York ; :number 1 .'), [['1'], ['York']]);
    const opened = source('[] :town :Bath ; :number 2 . [] :number 1 ; :town :York .', {}, free);
    expect([found(opened, 0).plan, found(opened, 1).plan]).toEqual([[], [['1'], ['York']]]);
  });
});
