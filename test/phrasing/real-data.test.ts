import { describe } from 'vitest';
import { itWrites } from '../support/examples-table';

describe('strings', () =>
  itWrites([
    [':Mill :energySource "wind power" .', "Mill's energy source is wind power."],
    [':Mill :caretaker "retired sailor" .', "Mill's caretaker is a retired sailor."],
    [':Mill :restorer "Jan van Dam" .', "Mill's restorer is Jan van Dam."],
    [':Mill :doorCode "wind power" .', "Mill's door code is “wind power”."],
    [
      ':Mill :sailCheck "2014-03-12 19:13:55.250+0100" .',
      "Mill's sail check is March 12, 2014, at 19:13:55 UTC+01:00.",
    ],
    [':Ann :birthPlace :Nevada, :Reno .', 'Ann was born in Reno, Nevada.'],
  ]));

describe('unnamed nodes', () =>
  itWrites([
    ['[] a :Pump ; :identifier "p1" ; :feeds :Tank .', 'This pump feeds Tank.'],
    [':Ann :owns _:p . :Bo :owns _:p . _:p a :Pump .', 'Ann owns the pump. Bo owns the pump.'],
    [
      ':Kit :box [ :width 1 ; :depth 2 ; :rim 3 ; :lip 4 ] .',
      'Kit has a box with a depth of 2, a lip of 4, a rim of 3, and a width of 1.',
    ],
  ]));

describe('classes', () =>
  itWrites([
    [':Rex a :Pump, :Valve ; :installedIn :Shed .', 'Rex is a pump and a valve. It is installed in Shed.'],
    [':Lunch a :SloppyGiuseppe .', 'Lunch is a Sloppy Giuseppe.'],
    [':Rex a :PumpVariant2 .', 'Rex is an instance of “pump variant 2”.'],
    [':Clan a :Family ; :familyMotto :Onward .', 'Clan is a family whose motto is Onward.'],
  ]));
