import type { Clause, Process } from '../../../src/grammar';
import { table } from '../../../src/grammar/morphology/table';
import type { Context } from '../context';
import { type Conjuncts, findConjuncts } from '../coordination';
import { verbLemma } from '../lemma';
import { hasTag, is, isAdverbial, type Phrase, VERB } from '../phrase';
import words from '../words.json';

/** In the order in which English chains them. */
const ranks = ['do', 'modal', 'to', 'perfect', 'progressive', 'passive', 'main'] as const;
export type VerbRole = (typeof ranks)[number];

/** A clause laid flat: its verbs, and the phrases before, between and after them. */
export interface Chain {
  readonly verbs: { readonly leaf: Phrase; readonly role: VerbRole }[];
  /** One list more than there are verbs, counting a `predicate` as a verb. */
  readonly between: Phrase[][];
  /** Conjoined verb phrases in place of the main verb. */
  predicate?: { readonly phrase: Phrase; readonly conjuncts: Conjuncts };
  /** The verb phrase that holds the last verb. */
  home?: Phrase;
}

/** The form that a shared auxiliary demands. Only a perfect's participle has no `form` of its own. */
export type Inherited = NonNullable<Clause['form']> | 'participle';

const fullForms = table(words.fullForms);

export function firstVerb(phrase: Phrase | undefined): Phrase | undefined {
  if (!phrase || is(phrase, VERB)) return phrase;
  return firstVerb(phrase.children.find((child) => is(child, VERB) || child.label === 'VP'));
}

export function fullForm(leaf: Phrase, next?: Phrase): string {
  const word = leaf.word ?? '';
  if (word === "'d") return leaf.label === 'MD' ? 'would' : 'had';
  if (word === "'s") return /^(?:been|got|had)$/.test(next?.word ?? '') ? 'has' : 'is';
  return fullForms.get(word) ?? word;
}

export function modalOf(leaf: Phrase): Process['modal'] {
  const word = fullForm(leaf);
  return leaf.label === 'MD' && words.modals.includes(word) ? (word as Process['modal']) : undefined;
}

function roleOf(leaf: Phrase, next: Phrase | undefined): VerbRole {
  if (leaf.label === 'TO') return 'to';
  if (modalOf(leaf)) return 'modal';
  if (!next) return 'main';
  const { lex } = verbLemma(fullForm(leaf, next), leaf.label);
  if (lex === 'do' && is(next, /^VBP?$/) && !is(leaf, /^VB[GN]$/)) return 'do';
  if (lex === 'have' && is(next, /^VB[ND]$/)) return 'perfect';
  if (lex === 'be' && is(next, /^VB[ND]$/)) return 'passive';
  return lex === 'be' && next.label === 'VBG' ? 'progressive' : 'main';
}

function mainVerbPhrase(children: readonly Phrase[]): number {
  const candidates = children.filter((child) => child.label === 'VP' && firstVerb(child));
  const finite = candidates.find(
    (child) => is(firstVerb(child), /^(?:VB[DPZ]|MD)$/) && !hasTag(child, 'TPC'),
  );
  const main = finite ?? candidates.find((child) => !hasTag(child, 'SBJ', 'TPC')) ?? candidates[0];
  return main ? children.indexOf(main) : -1;
}

export function flatten(clause: Phrase, context: Context): Chain {
  const chain: Chain = { verbs: [], between: [[]] };
  const add = (phrases: readonly Phrase[]): void =>
    phrases.forEach((phrase) => chain.between.at(-1)?.push(phrase));

  function enter(phrase: Phrase): void {
    const conjuncts = phrase.label === 'VP' ? findConjuncts(phrase, context) : undefined;
    const [first, ...others] =
      conjuncts?.pieces.map((piece) =>
        piece.find((child) => firstVerb(child) && (child.label === 'VP' || is(child, VERB))),
      ) ?? [];
    if (conjuncts && first && others.some(Boolean)) {
      chain.predicate = { phrase, conjuncts };
      chain.between.push([]);
    } else {
      walk(phrase.children, phrase);
    }
  }

  function walk(children: readonly Phrase[], home: Phrase): void {
    const verb = children.findIndex((child) => is(child, VERB));
    const phrase = mainVerbPhrase(children);
    const at = verb >= 0 && (phrase < 0 || verb < phrase) ? verb : phrase;
    const found = children[at];
    if (!found) return add(children);
    add(children.slice(0, at));
    // "Ought" takes its infinitive as a modal takes a verb, but the trees make that a clause.
    const rest = children
      .slice(at + 1)
      .flatMap((child) => (found.word === 'ought' && child.label === 'S' ? child.children : child));
    if (at === phrase) {
      enter(found);
      return add(rest);
    }
    const next = rest.findIndex((child) => is(child, VERB) || (child.label === 'VP' && firstVerb(child)));
    const objects = rest
      .slice(0, Math.max(next, 0))
      .filter((child) => is(child, /^(?:NP|ADJP)$/) && !isAdverbial(child));
    const governs = objects.length <= (home.label === 'VP' ? 0 : 1);
    let role = roleOf(found, governs ? firstVerb(rest[next]) : undefined);
    const previous = chain.verbs.at(-1)?.role;
    if (previous && ranks.indexOf(role) <= ranks.indexOf(previous)) role = 'main';
    chain.verbs.push({ leaf: found, role });
    chain.between.push([]);
    chain.home = home;
    if (role === 'main' || next < 0) add(rest);
    else walk(rest, home);
  }

  enter(clause);
  return chain;
}
