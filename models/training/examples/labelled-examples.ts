import type { Random } from '../../../bench/random';
import type { Judged } from '../../../bench/check/judgements';
import { hypothesisOf, placesOf, plainName, premiseOf, windowOf } from '../../../src/check/question';
import { Cast } from '../../../src/check/reader/cast';
import { Page } from '../../../src/check/reader/page';
import type { Example } from './verifier-examples';
import { wordedFacts } from './verifier-texts';

/** The questions that the checker would ask of a labelled text. With `random`, a fact is put in any of its wordings. */
export function labelledExamples({ triples, text, labels }: Judged, random?: Random): Example[] {
  const facts = wordedFacts(triples);
  const cast = new Cast();
  const ends = facts.map(({ subject, object }) => [cast.of(subject), cast.of(object)] as const);
  const page = new Page(text, cast);
  return facts.flatMap(({ wordings, predicate, line }, i) => {
    const [subject, object] = ends[i] as (typeof ends)[number];
    const holds = labels[line] === 'right';
    const places = subject === object ? [] : placesOf(page, subject, object);
    const joint = places.filter((place) => [subject, object].every((one) => page.about(one).includes(place)));
    // A label does not say which of several sentences has the fact.
    if (holds && (joint.length > 0 ? joint : places).length > 1) return [];
    const wording = (random?.shuffled(wordings) ?? wordings)[0] ?? '';
    return places.slice(0, 1).map((place) => ({
      premise: premiseOf(page, windowOf(page, place, [subject, object]), [subject, object]),
      hypothesis: hypothesisOf(wording, predicate, plainName(subject), plainName(object)),
      holds,
    }));
  });
}
