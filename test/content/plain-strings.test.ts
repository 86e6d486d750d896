// RDF/XML and JSON-LD often have as a plain string what Turtle would have as a typed value or an IRI.
import { expect, it } from 'vitest';
import { written } from '../support/describing';

it.each([
  [':Lamp :availability "https://schema.org/InStock" .', /in stock/],
  [':Club :meetingDay "http://schema.org/Thursday" .', /is Thursday/],
  [':Club :repeatFrequency "P2W" .', /2 weeks/],
  [':Line :resistance "2.5e+003" .', /2500/],
  [
    ':Line <http://ex.org/cim#Equipment.EquipmentContainer> :Bay .',
    /'s equipment container is Bay|equipment container of Line is Bay/,
  ],
  [':Coil :connection <http://ex.org/cim#WindingConnection.delta> .', /is delta/],
  [':Fare :column "boat" .', /is “?boat/],
  [':Scan a :Action ; :instrument :Camera ; :location :Lab .', /^(?!.*who)/],
])('%s', async (body, expected) => expect(await written(body)).toMatch(expected));
