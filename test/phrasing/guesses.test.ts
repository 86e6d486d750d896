import { describe } from 'vitest';
import { itWrites } from '../support/examples-table';

describe('a guess keeps the direction and the sense of its label', () =>
  itWrites([
    [':Ann :memberOfChoir :Vox .', 'Ann is a member of the choir Vox.'],
    [':Kit :doesNotHavePart :Peg .', 'Kit does not have the part Peg.'],
    [':Essay :quotesWork :Emma .', 'Essay quotes the work Emma.'],
    [':Ann :hasWorksInTheCollection :Tate .', 'Ann has works in the collection Tate.'],
    [':Oak :thisTreeIsSourceOf :Cork .', 'Oak is a source of Cork.'],
    [':Salt :chemicallyReactsWith :Acid .', 'Salt reacts chemically with Acid.'],
    [':Kit :comparable :Set .', 'Kit is comparable to Set.'],
    [':Mural :dateShown 1850 .', "Mural's date shown is 1850."],
    [':Zone :territoryOverlaps :Park .', 'Zone has “territory overlaps” recorded as Park.'],
    [':Kit :of :Set .', 'Kit has “of” recorded as Set.'],
  ]));

describe('a guess reads as English', () =>
  itWrites([
    [':Mill :numberOfSails 4 .', 'Mill has 4 sails.'],
    [':Mill :numberOfSails 1 .', 'Mill has 1 sail.'],
    [':Kit :boxesSold 40 .', "Kit's number of boxes sold is 40."],
    [':Shop :cardsAccepted :Visa .', "Shop's accepted cards include Visa."],
    [':Kite :testFlight 1931 .', "Kite's test flight was in 1931."],
    [':Memo :fileCreated "2020-05-04" .', "Memo's file creation date is May 4, 2020."],
    [':Lift :maxLoad 8 .', "Lift's maximum load is 8."],
    [':Lamp :nightMode true .', 'Lamp has “night mode” set to true.'],
    [':Lamp :Device.wattage 40 .', "Lamp's wattage is 40."],
  ]));
