import { describe, expect, it } from 'vitest';
import { createProse } from '../../src';
import { Lexicon } from '../../src/lexicon/lexicon';
import { itSays } from '../support/published';

describe("a label does not repeat its subject's class", () =>
  itSays([
    [':Hub a :Resource ; :resourceManagedBy :Ops .', 'Hub is managed by Ops.'],
    [':Jam a :TroubleTicket ; :troubleTicketStatus :Open .', 'Jam is an open trouble ticket.'],
    [':Jam a :TroubleTicket ; :ticketPriority :High .', 'Jam is a trouble ticket whose priority is high.'],
    [
      ':Jam a :Incident ; :ticketPriority :High . :Incident rdfs:subClassOf :Ticket .',
      'Jam is an incident whose priority is high.',
    ],
    [':Jam :ticketPriority :High . :ticketPriority rdfs:domain :Ticket .', "Jam's priority is high."],
    [':Kit :order [ a :Order ; :orderStatus :Open ] .', 'Kit has an order that is open.'],
  ]));

describe('a label keeps a class that it needs', () =>
  itSays([
    [
      ':Jam a :Ticket ; :ticketStatus :Open ; :status :Late .',
      'Jam is a ticket. Its status is late, and its ticket status is open.',
    ],
    [
      ':Eth a :NetworkInterface ; :networkColor :Red .',
      'Eth is a network interface whose network color is Red.',
    ],
    [':Tea :productOwner :Ann . :productOwner rdfs:domain :Product .', "Tea's product owner is Ann."],
    [':Bay a :Zone ; :zoneOf :Dock .', 'Bay is a zone of Dock.'],
  ]));

describe("a label does not repeat its value's name", () =>
  itSays([
    [':Web :mountedInRack :Rack_12 .', 'Web is mounted in Rack 12.'],
    [':Web :mountedInRack :Alpha .', 'Web is mounted in the rack Alpha.'],
    [':Farm :hosts :Alpha . :hosts rdfs:range :Host .', "Farm's hosts include Alpha."],
  ]));

describe('a unit in a label or a definition goes to the number', () =>
  itSays([
    [':Box :weightKg 5 .', 'Box weighs 5 kg.'],
    [':Box :weightKg "5 kg" .', 'Box weighs 5 kg.'],
    [':Box :weightKg 5, 6 .', "Box's weights are 5 kg and 6 kg."],
    [':Box :shelfLifeDays 1 .', "Box's shelf life is 1 day."],
    [':Box :height_in_cm 1850 .', "Box's height is 1850 cm."],
    [':Link :speedMbps 10 .', "Link's speed is 10 Mbps."],
    [':Vote :turnoutPct 40 .', "Vote's turnout is 40 percent."],
    [':Box :p 4 . :p rdfs:label "Net Weight (kg)" .', "Box's net weight is 4 kg."],
    [':Pit :depth 4 . :depth rdfs:comment "The depth, in meters." .', "Pit's depth is 4 meters."],
  ]));

describe('no unit is invented', () =>
  itSays([
    [':Firm :revenueMM 5 .', "Firm's revenue MM is 5."],
    [':Firm :revenueMillionUsd 3 .', "Firm's revenue million USD is 3."],
    [':Tea :pricePerKg 2 .', "Tea's price per kg is 2."],
    [':Job :durationMin 4 .', "Job's duration min is 4."],
    [':Pit :depth 4 . :depth rdfs:comment "The depth, usually in meters." .', "Pit's depth is 4."],
  ]));

it('leaves the unit to an entry for the very property', async () => {
  const text =
    '<a:Box> <http://schema.org/weight> 5 . <http://schema.org/weight> <http://www.w3.org/2000/01/rdf-schema#comment> "The weight, in pounds." .';
  const { descriptions } = await createProse({ models: false }).open({ text }).describe({ subject: 'a:Box' });
  expect(descriptions[0].sentences[0].text).toMatch(/ 5\.$/);
});

describe('a count counts', () =>
  itSays([
    [':Node :cpu_core_count 8 .', 'Node has 8 CPU cores.'],
    [':Node :cpu_core_count 1 .', 'Node has 1 CPU core.'],
    [':Shop :salesOrderCount 1 .', 'Shop has 1 sales order.'],
    [':Book :wordCount 1850 .', 'Book has 1,850 words.'],
    [':Post :answerCount 3 ; :likeCount 9 ; :viewCount 3 .', 'Post has 3 answers, 9 likes, and 3 views.'],
    [':Pool :maxNodes 9 .', "Pool's maximum number of nodes is 9."],
    [':Firm :earnings 40 .', "Firm's earnings are 40."],
    [':Test :plateletCount 250 .', "Test's platelet count is 250."],
  ]));

describe('a label is made plain', () =>
  itSays([
    [':Tea :minOrderQty 20 .', "Tea's minimum order quantity is 20."],
    [':Film :reelNo 4 .', "Film's reel number is 4."],
    [':Tea :ORDER_STATUS :Open .', "Tea's order status is open."],
    [':Kit :p :Bo . :p rdfs:label "Supplied By" .', 'Kit is supplied by Bo.'],
    [':Plan :rolloutStrategy :Canary .', "Plan's rollout strategy is Canary."],
    [
      ':Pump :mtbf 400 . :mtbf rdfs:comment "Mean time between failures" .',
      "Pump's mean time between failures is 400.",
    ],
    [
      ':Act :utgivare :Bo . :utgivare rdfs:comment "The issuer of this statute."@en .',
      'Act was issued by Bo.',
    ],
    [':Act :namn "Bo" . :namn rdfs:comment "The name of the issuer."@en .', "Act's namn is Bo."],
  ]));

describe('a date tells of an event only where the label does', () =>
  itSays([
    [':Mill :lastAuditedDate "2020-05-04" .', 'Mill was last audited on May 4, 2020.'],
    [':Mill :expectedDate "2020-05-04" .', "Mill's expected date is May 4, 2020."],
    [':Mill :permitGrantedOn "2020-05-04" .', "Mill's permit was granted on May 4, 2020."],
    [':Mill :leaseExpires "2020-05-04" .', "Mill's lease expiry date is May 4, 2020."],
    [':Jam :detectionDateTime "2020-05-04" .', 'Jam was detected on May 4, 2020.'],
    [':Mill :memberSince 2010 .', 'Mill has been a member since 2010.'],
  ]));

describe('a flag is a statement or its denial', () =>
  itSays([
    [':Patch :rebootRequired false .', 'Patch does not require a reboot.'],
    [':Bus :bikes_allowed true .', 'Bus allows bikes.'],
    [
      ':Site :loggingEnabled false ; :sslEnabled true .',
      'Site does not have logging enabled and has SSL enabled.',
    ],
    [':Site :allowComments false .', 'Site is not set to allow comments.'],
    [':Site :activeFlag true .', 'Site is active.'],
    [':Essay :peerReviewed false .', 'Essay is not peer-reviewed.'],
    [':Pass :closedInWinter true .', 'Pass is closed in winter.'],
    [':Meter :tamperDetected true .', 'Meter is marked as “tamper detected”.'],
  ]));

describe('a verb keeps its direction', () =>
  itSays([
    [':Duct :isFedBy :Fan .', 'Duct is fed by Fan.'],
    [':Flaw :tracedBackTo :Lot .', 'Flaw was traced back to Lot.'],
    [':Town :paidTributeTo :Rome .', 'Town paid tribute to Rome.'],
    [':Probe :measuresProperty :Heat .', 'Probe measures the property Heat.'],
    [':Shop :salesChannel :Web .', "Shop's sales channel is Web."],
    [':Scan :usedToDiagnose :Flu .', 'Scan is used to diagnose Flu.'],
    [':File :isOrWasRegulatedBy :Law .', 'File has been regulated by Law.'],
    [':Kit :hasFeature :Wifi .', 'Kit has the feature Wifi.'],
  ]));

describe('a label that could be read two ways is quoted', () =>
  itSays([
    [':Ann :booksWrittenBy :Emma .', 'Ann has “books written by” recorded as Emma.'],
    [':Ann :cityBornIn :Rome .', 'Ann has “city born in” recorded as Rome.'],
    [':Jab :vaccineFor :Flu, :Pox .', 'Jab has “vaccine for” recorded as Flu and Pox.'],
  ]));

describe('a noun gives way to its verb where the subject and the value suit it', () =>
  itSays([
    [':Deck a :CarPark ; :operator :Acme .', 'Deck is a car park operated by Acme.'],
    [':Tides a :Report ; :language "French" .', 'Tides is a report in French.'],
    [':Tides a :Dataset ; :fileFormat "CSV" .', 'Tides is a dataset in CSV format.'],
    [':Pump :installationDate "2020-05-04" .', 'Pump was installed on May 4, 2020.'],
    [':Pump :installationDate "2999-05-04" .', 'Pump is to be installed on May 4, 2999.'],
    [':Pump :lastCalibrationDate "2020-05-04" .', 'Pump was last calibrated on May 4, 2020.'],
    [':Assay :usedProtocol :Staining .', 'Assay uses the protocol Staining.'],
    [':Tides a :Dataset, :Asset ; :language "French" .', 'Tides is an asset and a dataset. It is in French.'],
    [':Gala a :Concert ; :date "2020-05-04" .', 'Gala is a concert that took place on May 4, 2020.'],
    [':Bug :fixedInVersion 3 .', 'Bug is fixed in version 3.'],
    [':Pipe :lengthM 4 .', 'Pipe is 4 m long.'],
  ]));

describe('a noun stays where its verb could be false', () =>
  itSays([
    [':Cheap a :Filter ; :operator :Less_Than .', 'Cheap is a filter whose operator is Less Than.'],
    [':Ann a :Person ; :license :Class_B .', 'Ann is a person whose license is Class B.'],
    [':Bay a :Country ; :language "French" .', 'Bay is a country with the language French.'],
    [':Ward a :Team ; :unit :Cardiology .', 'Ward is a team with the unit Cardiology.'],
    [
      ':Buy a :PurchaseOrder ; :purchaseDate "2020-05-04" .',
      'Buy is a purchase order with a purchase date of May 4, 2020.',
    ],
  ]));

describe('what is planned or canceled is not said to have happened', () =>
  itSays([
    [
      ':Gala a :Concert ; :date "2020-05-04" ; :status "cancelled" .',
      'Gala is a cancelled concert, and its date is May 4, 2020.',
    ],
    [
      ':Gala a :Concert ; :date "2020-05-04" ; :isCancelled true .',
      'Gala is a cancelled concert, and its date is May 4, 2020.',
    ],
    [
      ':Pump :installationDate "2020-05-04" ; :status :Planned .',
      'Pump has an installation date of May 4, 2020, and the status “planned”.',
    ],
    [
      ':Tides a :Paper ; :journal :Nature ; :status "submitted" .',
      'Tides is a paper with the status “submitted”. Its journal is Nature.',
    ],
    [
      ':Jam a :Ticket ; :creationDate "2020-05-04" ; :status "pending" .',
      'Jam is a pending ticket created on May 4, 2020.',
    ],
  ]));

describe('an action is not taken to be done to the record of it, or to the one who did it', () =>
  itSays([
    [
      ':Fit a :WorkOrder ; :installationDate "2020-05-04" .',
      'Fit is a work order with an installation date of May 4, 2020.',
    ],
    [
      ':Cert a :Certificate ; :calibrationDate "2020-05-04" ; :approvalDate "2020-05-05" .',
      'Cert is a certificate with a calibration date of May 4, 2020. It was approved on May 5, 2020.',
    ],
    [
      ':Acme a :Company ; :lastPurchaseDate "2020-05-04" .',
      'Acme is a company with a last purchase date of May 4, 2020.',
    ],
  ]));

describe('a label or a class with two meanings keeps its noun', () =>
  itSays([
    [':Tea :importCountry :France .', "Tea's import country is France."],
    [':Census a :Dataset ; :year "2020" .', 'Census is a dataset associated with the year 2020.'],
    [':Total a :Column ; :sourceTable :Sales .', 'Total is a column whose source table is Sales.'],
    [':Fare a :Ticket ; :coach :Blue .', 'Fare is a ticket whose coach is Blue.'],
    [':Kit a :Repository ; :platform :Forge .', 'Kit is a repository whose platform is Forge.'],
    [':Pit a :Mine ; :material :Copper .', 'Pit is a mine whose material is Copper.'],
    [':Oak a :Plant ; :country :France .', 'Oak is a plant whose country is France.'],
    [':Drax a :PowerPlant ; :country :France .', 'Drax is a power plant in France.'],
    [':Shop :ratesTable :Tariff .', "Shop's rates table is Tariff."],
    [':Bus :atTime "2020-05-04" .', 'The time of Bus is May 4, 2020.'],
  ]));

describe("a wording does not repeat its value's noun", () =>
  itSays([
    [':Album :track :Track_2 .', 'Album includes Track 2.'],
    [':Port :containsLocation :Docks .', 'Port contains Docks.'],
    [':Floor :hasSpace :Space_1 .', 'Floor has Space 1.'],
    [':Tea skos:broadMatch :Drink_Concept .', 'Tea maps to the broader concept Drink Concept.'],
  ]));

describe('a general entry gives way where the value shows another meaning', () =>
  itSays([
    [':Club :members 40 .', 'Club has 40 members.'],
    [':Club :members :Ann .', "Club's members include Ann."],
    [':Jam :status "open" .', 'Jam is open.'],
    [':Jam :status "level two" .', "Jam's status is level two."],
  ]));

describe("a published vocabulary's ids and codes have words", () =>
  itSays([
    [':Odes <http://id.loc.gov/vocabulary/relators/pbl> :Faber .', 'Odes was published by Faber.'],
    [':Odes <http://rdaregistry.info/Elements/e/object/P20037> :Ann .', 'Odes was translated by Ann.'],
    [':Frog <http://purl.obolibrary.org/obo/RO_0002202> :Tadpole .', 'Frog develops from Tadpole.'],
    [':Scan <http://hl7.org/fhir/Observation.subject> :Ann .', 'Scan concerns Ann.'],
  ]));

describe('a label that makes no English is told from one that does', () => {
  it.each([
    ['P60222', 'name', true],
    ['beslutad av', 'name', true],
    ['log originating managed object', 'name', true],
    ['inbox size', 'flag', true],
    ['inbox size', 'number', false],
    ['embodies', 'name', false],
    ['purchase order issue date', 'date', false],
  ] as const)('%s with a %s', (words, kind, isAwkward) => {
    const property = { iri: 'a:p', words, equivalents: [], parents: [] };
    expect(new Lexicon().senses(property, kind).isAwkward).toBe(isAwkward);
  });
});

describe('a label is read as a comparison, or as a verb with its object', () =>
  itSays([
    [':Ann :olderThan :Bo .', 'Ann is older than Bo.'],
    [':Pour :startsNoLaterThan :Cure .', 'Pour starts no later than Cure.'],
    [':Log :recordsEvent :Restart .', 'Log records the event Restart.'],
    [':Bank :recordsManager :Ann .', "Bank's records manager is Ann."],
  ]));
