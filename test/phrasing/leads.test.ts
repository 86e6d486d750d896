import { describe, expect, it } from 'vitest';
import { createWriter } from '../../src/describe/installation';
import { describeSource } from '../../src/describe/prose';
import { source, textOf } from '../support/describing';
import { MORE_PREFIXES } from '../support/examples';

function describedWith(body) {
  return describeSource(createWriter({ models: false }), source(MORE_PREFIXES + body));
}

/** The grammar gives each text, and the checker reads it back without a warning. */
function itWritesAndConfirms(examples) {
  it.each(examples)('%s', async (body, text) => {
    const result = await describedWith(body);
    expect(textOf(result)).toBe(text);
    expect(result.findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  });
}

describe('the lead takes what qualifies its noun', () =>
  itWritesAndConfirms([
    [
      ':Flow a :Pump ; :subtype :Archimedes ; :width 5 .',
      'Flow is a pump of type Archimedes, with a width of 5.',
    ],
    [
      ':Loop a :Knot ; skos:altLabel "Bight" ; :madeBy :Ann .',
      'Loop, also known as Bight, is a knot made by Ann.',
    ],
    [':Jam a :Ticket ; :status :Open ; :assignedTo :Bo .', 'Jam is an open ticket assigned to Bo.'],
    [
      ':Age a :Column ; :isNullable true ; :isIndexed true ; :width 3 .',
      'Age is an indexed nullable column with a width of 3.',
    ],
    [':Age a :Column ; :isNullable false .', 'Age is a column that is not nullable.'],
    [':Bay a :LoadingZone ; :zoneOf :Dock .', 'Bay is a loading zone of Dock.'],
    [
      ':Van a :Vehicle ; :width 5 ; :height 3 ; :doorCount 4 .',
      'Van is a vehicle with 4 doors, a width of 5, and a height of 3.',
    ],
    [':Kit a :Project, :Software .', 'Kit is a project and a piece of software.'],
    [':Trio a :Band ; :owner :Bo, :Cy .', 'Trio is a band owned by Bo and Cy.'],
    [
      ':Dues a :Invoice ; :batch "B7" ; :auditor :Bo .',
      'Dues is an invoice with the batch B7. Its auditor is Bo.',
    ],
  ]));

describe('related facts share their words', () =>
  itWritesAndConfirms([
    [
      ':Fair a :Event ; :start "2020-05-01"^^xsd:date ; :end "2020-05-04"^^xsd:date .',
      'Fair is an event that runs from May 1, 2020, to May 4, 2020.',
    ],
    [
      ':Log a :Dataset ; :publishedBy :Ann, :Bo ; :createdBy :Ann, :Bo .',
      'Log is a dataset created and published by Ann and Bo.',
    ],
    [
      ':Eye a :Sensor ; :belongsTo :Hall, :Wing ; :locatedIn :Hall, :Wing .',
      'Eye is a sensor that is located in and belongs to Hall and Wing.',
    ],
    [
      ':Log a :Dataset ; <http://purl.org/dc/terms/format> "CSV", "XML" .',
      'Log is a dataset in CSV and XML format.',
    ],
    [':Kit a :Toy ; :designedBy :Acme ; :ownedBy :Acme .', 'Kit is a toy designed and owned by Acme.'],
    [
      ':Kit a :Toy, :Gift ; :foundedBy :Ann_Lee ; :ownedBy :Ann_Lee .',
      'Kit is a gift and a toy. It was founded by Ann Lee, who also owns it.',
    ],
    [
      ':Kit a :Toy, :Gift ; :builtBy :Acme ; :requires :Glue .',
      'Kit is a gift and a toy. Built by Acme, it requires Glue.',
    ],
  ]));
