import { expect, it } from 'vitest';
import { createProse } from '../../src';

async function idsOf(text, file = 'a.ttl') {
  const { facts } = await createProse({ models: false }).open({ text, file }).describe();
  return facts.map(({ id }) => id).sort();
}

const TURTLE = `@prefix : <http://ex.org/> .
:Mill :owner :Acme ; :part [ :colour "red" ; :width 2 ], [ :colour "red" ; :width 3 ] .
:Dam :owner :Acme .`;

const NTRIPLES = `<:Dam> <:owner> <:Acme> .
_:z <:width> "3"^^<http://www.w3.org/2001/XMLSchema#integer> .
_:a <:width> "2"^^<http://www.w3.org/2001/XMLSchema#integer> .
_:a <:colour> "red" .
<:Mill> <:part> _:z .
_:z <:colour> "red" .
<:Mill> <:part> _:a .
<:Mill> <:owner> <:Acme> .`.replaceAll('<:', '<http://ex.org/');

it('a fact has an id of its own, in any order and syntax and under any blank node labels', async () => {
  const ids = await idsOf(TURTLE);
  expect(new Set(ids).size).toBe(ids.length);
  expect(await idsOf(NTRIPLES, 'b.nt')).toEqual(ids);
});

it('a changed triple changes the id of its fact alone', async () => {
  const [before, after] = [
    await idsOf(TURTLE),
    await idsOf(TURTLE.replace(':Dam :owner :Acme', ':Dam :owner :Zenco')),
  ];
  expect(after.filter((id) => !before.includes(id))).toHaveLength(1);
});
