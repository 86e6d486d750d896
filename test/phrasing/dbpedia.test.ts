import { describe } from 'vitest';
import { itWrites } from '../support/examples-table';

/** `[A_b]` stands for a page of DBpedia. */
function itWritesPages(examples: [string, string][], options?: Parameters<typeof itWrites>[1]): void {
  const iris = (body: string): string => body.replace(/\[(\S+)\]/g, '<http://dbpedia.org/resource/$1>');
  itWrites(
    examples.map(([body, text]) => [iris(body), text]),
    options,
  );
}

describe('amounts', () =>
  itWritesPages([
    ['[Mill] dbo:height 35.0 .', 'Mill has a height of 35.'],
    ['[Mill] dbo:height 35.50 .', 'Mill has a height of 35.50.'],
    [':Kit :version 2.0 .', 'The version of Kit is 2.0.'],
    ['[Vesta] dbo:mass 2.5e7 .', 'Vesta has a mass of 25,000,000.'],
    ['[Vesta] dbo:mass 2.5e-3 .', 'Vesta has a mass of 0.0025.'],
    ['[Vesta] dbo:mass 2.5e20 .', 'Vesta has a mass of 2.5e20.'],
    [
      '[Vesta] dbo:averageSpeed "19.0 (kilometrePerSeconds)" .',
      'Vesta has an average speed of 19 kilometres per second.',
    ],
    ['[Mill] dbo:cost "12.0 million (dollars)" .', 'Mill cost 12 million dollars.'],
  ]));

describe('strings and titles', () =>
  itWritesPages([
    ['[Ann_Lee] dbo:background "solo_singer" .', 'Ann Lee is a solo singer.'],
    ['[Mill] dbo:material "Red granite" .', 'Mill is made of red granite.'],
    ['[Mill] dbo:material [Portland_stone] .', 'Mill is made of Portland stone.'],
    [
      '[Stew] dbo:mainIngredient "Rice, Beans, Thai basil" .',
      'The main ingredients of Stew are rice, beans, and Thai basil.',
    ],
    ['[Ann] dbo:alternativeName "Lee, Ann" .', 'Ann is also known as “Lee, Ann”.'],
    ['[Iraq] dbo:currency [Iraqi_dinar] .', 'The currency of Iraq is the Iraqi dinar.'],
    ['[Ann] dbo:nationality [Norwegians] .', 'Ann is Norwegian.'],
  ]));

describe('the kind of value picks the wording', () =>
  itWritesPages([
    ['[Ann] dbo:status "Retired" .', 'Ann is retired.'],
    [
      ':Tides a :Journal ; :type :Print ; dbo:publisher [Acme] .',
      'Tides is a journal of type “print”. It is published by Acme.',
    ],
    ['[Tides] dbo:publisher [Acme] .', 'Tides was published by Acme.'],
    [
      '[Ann_Lee] a dbo:Person ; <http://purl.org/dc/terms/subject> [Category:Tall_people] .',
      'Ann Lee is a person listed under Tall people.',
    ],

    [
      '[Ann_Lee] dbo:birthPlace [York] ; dbo:genre [Folk_rock] .',
      'Born in York, Ann Lee performs folk rock.',
    ],
    ['[Rovers] dbo:ground [Elm_Park] .', 'Rovers plays its home games at Elm Park.'],
    ['[Zed] dbo:transmission "automatic" .', 'The Zed has an automatic transmission.'],
  ]));

describe('what the fields show', () =>
  itWritesPages(
    [
      [
        '[Ann_Lee] dbo:formerTeam [York_Lions] . [York_Lions] dbo:owner [Acme] .',
        'Ann Lee used to play for the York Lions, which are owned by Acme.',
      ],
      [
        '[Jazz] dbo:instrument [Piano] ; dbo:derivative [Funk] .',
        'Jazz gave rise to funk. It features piano.',
      ],
      [
        '[Lyon] dbo:country [France] ; dbo:isPartOf [Rhône] ; dbo:leaderName [Bo] .',
        'Lyon is in France, is part of Rhône, and is led by Bo.',
      ],
      ['[Acme] dbo:location [France], [Lyon] .', 'Acme is located in Lyon and in France.'],
      ['[Ely_Hotel] dbo:location [France], [Lyon] .', 'Ely Hotel is located in Lyon, France.'],
    ],
    { asOne: true },
  ));
