import { describe, expect, it } from 'vitest';
import { exported } from '../support/published';

const six = (make) => [1, 2, 3, 4, 5, 6].map(make).join('\n');

/** Each example is some Turtle, what its export must say, and what it must not. */
function itKeeps(examples) {
  it.each(examples.map(([body, said, unsaid]) => ({ body, said, unsaid })))(
    '$said',
    async ({ body, said, unsaid }) => {
      const text = await exported(body);
      expect(text).toMatch(said);
      if (unsaid) expect(text).not.toMatch(unsaid);
    },
  );
}

describe('a class that qualifies a folded node is said', () => {
  itKeeps([
    [':Ann :address [ a :FormerAddress; :street "1 High St"; :city "York" ] .', /York \(former address\)/],
    [':Ann :address [ a :WorkAddress; :street "1 High St"; :city "York" ] .', /York \(work\)/],
    [':Pump :weight [ a :MaximumWeight; :value 3; :unit "kg" ] .', /3 kg \(maximum weight\)/],
    [
      ':Ann :age 4; :height :height_1 . :height_1 a :TargetHeight; :value 3; :unit "m" .',
      /3 m \(target height\)/,
    ],
    [
      ':Vase :attribution [ a :RejectedAttribution; :agent :Bo; :role "painter" ] .',
      /rejected/,
      /painter is/,
    ],
    [':Policy :permission [ a :RevokedPermission; :action :Print ] .', /revoked/, /permits/],
    [':Ann :birth [ a :EstimatedBirth; :date "1900"; :place :York ] .', /estimated/, /was born/],
    [':Cake :step [ a :OptionalStep; :position 1; :item :Mix ], [ :position 2; :item :Bake ] .', /optional/],
    [
      ':Vase :size 3; crm:P1_is_identified_by [ a crm:E42_Identifier, :RevokedIdentifier; crm:P190_has_symbolic_content "A12" ] .',
      /A12 \(revoked identifier\)/,
    ],
    [
      ':Ann :formerAddress [ a :FormerAddress; :street "1 High St"; :city "York" ] .',
      /former address/i,
      /\(former/,
    ],
  ]);
});

describe('a folded value keeps its meaning', () => {
  itKeeps([
    [':Pump :weight [ :value 3; :unit "kg"; :comparator "<" ] .', /less than 3 kg/],
    [':Pump :weight [ :value 3; :unit "kg"; :tolerance 5; :toleranceUnit "%" ] .', /tolerance of 5/, /±/],
    [
      ':Film s:aggregateRating [ s:ratingValue 2; s:bestRating 1; s:worstRating 6 ] .',
      /rating is 2/,
      /out of/,
    ],
    [
      ':Ann :address [ :fullAddress "1 High St, York"; :city "York"; :postCode "YO1" ] .',
      /1 High St, York, YO1/,
    ],
    [
      ':Vase crm:P43_has_dimension [ rdfs:label "height (with frame)"; crm:P90_has_value 12; crm:P91_has_unit :cm ] .',
      /12 \(with frame, in `cm`\)/,
    ],
    [':Race :result [ :rank 1; :item :Ann ], [ :rank 2; :item :Bob ] .', /Ann \(no\. 1\)/],
    [':Loan :credit [ :party :Acme ] .', /credit/, /contribut/],
    [
      ':Ann :worksFor [ :company :Acme; crm:P82a_begin_of_the_begin "1200-01-01"^^xsd:date ] .',
      /earliest/,
      /since|from/,
    ],
    [
      '@prefix f: <http://hl7.org/fhir/> . :Order a f:MedicationRequest; f:doNotPerform [ f:v true ]; :size 3 .',
      /a prohibition/,
    ],
  ]);
});

describe('a table says no more and no less than its rows', () => {
  const UNITS = '@prefix u: <http://dbpedia.org/datatype/> .';
  itKeeps([
    [
      UNITS + six((i) => `:r${i} a :Box; :height "${i}"^^u:metre; :width "${i}"^^u:foot .`),
      /2 metres \| 2 feet/,
    ],
    [
      six((i) => `:r${i} a :Trip; :size ${i}; :route ( :a${i} :b${i} ); :back ( :b${i} :a${i} ) .`),
      /b1`?, `?a1.*a1`?, `?b1/,
    ],
    [six((i) => `:r${i} a :Job; :size ${i}; :owner [ :town :Town${i}; :age ${i + 20} ] .`), /Owner \(town\)/],
    [six((i) => `:r${i} a :Job; :size ${i}; :cover [ a :FakeCover; :colour :Red ] .`), /fake cover/],
    [six((i) => `:r${i} a :Club; :size ${i}; s:numberOfEmployees 5 .`), /Each has 5 employees/],
    [
      six(
        (i) => `:${['Sofa', 'Stool'][i % 2]} a :Product; :excludes :r${i} . :r${i} a :Review; :stars ${i} .`,
      ),
      /Product \(excludes\)/,
    ],
  ]);
});

describe('an overview', () => {
  itKeeps([
    [
      six((i) => `:Harbour a :Port; :competesWith :f${i} . :f${i} a :Ferry; :size ${i} .`),
      /six ferries/,
      /its six/,
    ],
    [
      six((i) => `:s${i} a :Member; :size ${i} . :t${i} a :FormerMember; :size ${i} .`),
      /six members/,
      /12 members/,
    ],
  ]);
});

describe('a rule that is a sentence', () => {
  itKeeps([
    [
      ':S sh:targetClass :Box; sh:property [ sh:path :colour; sh:minCount 1; sh:description "As painted." ] .',
      /As painted/,
    ],
  ]);
});
