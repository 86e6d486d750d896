// The differences of one subject as sentences. They are built by rule, so no model and no checker sees them.
import { groupBy } from '../content/group-by';
import { reasonOf } from '../content/reading';
import { pluralOf } from '../grammar/morphology/noun';
import { code } from '../markup/marked-text';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { SHACL } from '../rdf/vocabulary';
import { changedValue } from './changed-values';
import { differencesBetween, languageOf, type Difference } from './differences';
import { LONG_TEXT, MOST_DEPTH, type Edit, type Who, type Wording } from './edit';
import { gainedOrLost, translations } from './new-values';
import { changedList, partName } from './parts';
import { ruleOf, ruleWording, withFormerWords } from './rules';
import type { Version, Versions } from './version';
import { listed, shortIri } from './words';
import { nounOrLabel } from './value-words';

const WORDS_ONLY = /shacl#(name|description|message|order|group)$|rdf-schema#(label|comment)$/;

type OneSided = Extract<Difference, { triples: unknown }>;

function graphsOf({ graphNames }: Triple, version: Version): string {
  const names = graphNames.map((key) =>
    key.startsWith('<') ? `the graph ${code(shortIri(key.slice(1, -1), version))}` : 'the default graph',
  );
  return listed(version, names) || 'the default graph';
}

export class SubjectEdits {
  constructor(private readonly versions: Versions) {}

  between(old: Term, now: Term, depth = 0): Edit[] {
    const differences = differencesBetween(old, now, this.versions);
    const isTranslation = (one: Difference): one is OneSided =>
      'triples' in one &&
      one.triples.every(
        (triple) => reasonOf(this.versionWith(one).source.content.data.statusOf(triple)) === 'other-language',
      );
    const unquoted = groupBy(
      differences.filter(isTranslation),
      (one) => one.is + languageOf(one.triples[0]),
    ).filter(
      (same) => same.length > 1 || same[0]?.triples.some(({ object }) => object.value.length > LONG_TEXT),
    );
    const rest = differences.filter((one) => !unquoted.some((same) => same.includes(one as OneSided)));
    const edits = [
      ...rest.flatMap((one) => ('triples' in one ? this.oneSided(one) : this.twoSided(one, depth))),
      ...unquoted.map((same) => {
        const [first, groups] = [same[0] as OneSided, same.map(({ triples }) => triples)];
        return this.withTriples(
          translations(groups, first.is === 'added', this.versionWith(first)),
          first,
          groups.flat(),
        );
      }),
    ];
    return edits.sort((a, b) => Number(b.renames ?? false) - Number(a.renames ?? false));
  }

  private versionWith({ is }: OneSided): Version {
    return is === 'added' ? this.versions.after : this.versions.before;
  }

  private withTriples(wording: Wording, difference: OneSided, triples: readonly Triple[]): Edit {
    const all = this.versionWith(difference).withParts(triples);
    return {
      ...wording,
      before: difference.is === 'removed' ? all : [],
      after: difference.is === 'added' ? all : [],
    };
  }

  private oneSided(difference: OneSided): Edit[] {
    const [version, isAdded] = [this.versionWith(difference), difference.is === 'added'];
    const plain: Triple[] = [];
    const rules = difference.triples.flatMap((triple) => {
      const rule = ruleOf(triple, version);
      if (!rule) plain.push(triple);
      return rule
        ? this.withTriples(ruleWording(isAdded ? 'new' : 'dropped', rule.text), difference, [triple])
        : [];
    });
    return plain.length > 0
      ? [this.withTriples(gainedOrLost(plain as [Triple], isAdded, version), difference, plain), ...rules]
      : rules;
  }

  private twoSided({ is, old, now }: Exclude<Difference, OneSided>, depth: number): Edit[] {
    const { before, after } = this.versions;
    const edit = (wording: Wording): Edit[] => [
      { ...wording, before: before.withParts([old]), after: after.withParts([now]) },
    ];
    if (is === 'predicate') {
      const short = [shortIri(old.predicate.value, before), shortIri(now.predicate.value, after)];
      const [from, to] = (short[0] === short[1] ? [old.predicate.value, now.predicate.value] : short).map(
        code,
      );
      return edit({ say: ({ name }) => `${name} now uses ${to} in place of ${from}.` });
    }
    if (is === 'graph')
      return edit({
        say: (who) =>
          `${who.owning(nounOrLabel(now, after))} is now stated in ${graphsOf(now, after)} instead of ${graphsOf(old, before)}.`,
      });
    const [oldRule, newRule] = [ruleOf(old, before), ruleOf(now, after)];
    if (oldRule && newRule && oldRule.text !== newRule.text) {
      const within = this.inside(old, now, depth);
      // A new name or message may reword a rule, but does not change it.
      if (
        within
          ?.flatMap((one) => [...one.before, ...one.after])
          .every(({ predicate }) => WORDS_ONLY.test(predicate.value))
      )
        return within;
      const said = new Set([...oldRule.triples, ...newRule.triples]);
      const unsaid = within?.filter((one) =>
        [...one.before, ...one.after].every((triple) => !said.has(triple)),
      );
      return [
        ...edit(ruleWording('changed', withFormerWords(oldRule.text, newRule.text))),
        ...(unsaid ?? []),
      ];
    }
    if (!before.isPart(old.object) && !after.isPart(now.object) && Boolean(oldRule) === Boolean(newRule))
      return edit(changedValue(old, now, this.versions));
    const list = changedList(old, now, this.versions);
    return (
      (list ? edit(list) : this.inside(old, now, depth)) ?? [
        ...this.oneSided({ is: 'added', triples: [now] }),
        ...this.oneSided({ is: 'removed', triples: [old] }),
      ]
    );
  }

  /** The edits within a part that both versions have. */
  private inside(old: Triple, now: Triple, depth: number): Edit[] | undefined {
    const { before, after } = this.versions;
    const isPlain = (node: Term, version: Version): boolean =>
      version.isPart(node) && !version.cellsOf(node) && version.about(node).length > 0;
    if (depth >= MOST_DEPTH || !isPlain(old.object, before) || !isPlain(now.object, after)) return undefined;
    const [was, part] = [partName(old, before), partName(now, after)];
    // A part cannot be called by what has changed in it.
    const noun = pluralOf(now.predicate.value === `${SHACL}property` ? 'rule' : nounOrLabel(now, after));
    const isAlone = after.graph.aboutBy(now.subject, now.predicate.value).length === 1;
    const name = (who: Who): string =>
      was === part || isAlone ? who.owning(was) : `one of ${who.owning(noun)}`;
    return this.between(old.object, now.object, depth + 1).map((edit) => ({
      before: edit.before,
      after: edit.after,
      say: (who) => edit.say({ name: name(who), owning: (own) => `the ${own} of ${name(who)}` }),
    }));
  }
}
