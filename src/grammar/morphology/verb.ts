import irregularVerbs from 'english-verbs-irregular/dist/verbs.json';
import forms from './forms.json';
import { isShortSyllable, withE, withS } from './suffix';
import { table } from './table';

export type VerbForm = 'base' | 'third' | 'past' | 'participle' | 'ing';

const library = table<string[][]>(irregularVerbs);
const corrections = table(forms.verbs);
const presentParticiples = table(forms.presentParticiples);

function listed(verb: string): readonly string[] | undefined {
  return corrections.get(verb) ?? library.get(verb)?.[0];
}

/** The past tense and participle of an irregular verb, also behind a prefix: "overrode", "co-wrote". */
function irregular(verb: string): readonly string[] | undefined {
  const own = listed(verb);
  if (own || forms.unprefixed.includes(verb)) return own;
  for (const prefix of forms.verbPrefixes) {
    const rest = verb.slice(prefix.length);
    const inner = verb.startsWith(prefix) && rest.length > 2 ? listed(rest) : undefined;
    if (inner) return inner.map((form) => prefix + form);
  }
  return undefined;
}

function doubles(verb: string, british: boolean): boolean {
  if (forms.undoubled.includes(verb)) return false;
  if (isShortSyllable(verb) || (british && /(?:[^aeiou][aeiou]|[iu]a|ue)l$/.test(verb))) return true;
  if (forms.stressedEndings.some((ending) => verb.endsWith(ending))) return true;
  if (irregular(verb)?.[0] === `${verb}${verb.slice(-1)}ed`) return true;
  return forms.verbPrefixes.some((prefix) => {
    const rest = verb.slice(prefix.length);
    return (
      verb.startsWith(prefix) && isShortSyllable(rest) && library.has(rest) && !/^(?:fit|pen)$/.test(rest)
    );
  });
}

function simpleVerb(verb: string, form: VerbForm, british: boolean): string {
  if (form === 'base') return verb;
  if (form === 'third') {
    if (verb === 'have') return 'has';
    return /(?:[dg]|ch|et|arg)o$/.test(verb) ? `${verb}es` : withS(verb);
  }
  const stem = /[^aeiou]ic$/.test(verb) ? `${verb}k` : verb;
  if (form !== 'ing') {
    return irregular(verb)?.[form === 'past' ? 0 : 1] ?? withE(stem, 'ed', doubles(verb, british));
  }
  const special = presentParticiples.get(verb);
  if (special) return special;
  if (verb.endsWith('ie')) return `${verb.slice(0, -2)}ying`;
  if (/[^eoy]e$/.test(verb)) return `${verb.slice(0, -1)}ing`;
  return `${stem}${doubles(verb, british) ? verb.slice(-1) : ''}ing`;
}

/** Inflects the last part of "cross-link" and the first word of "take part". Not for the finite "be". */
export function inflectVerb(lemma: string, form: VerbForm, british = false): string {
  const space = lemma.indexOf(' ');
  const word = space < 0 ? lemma : lemma.slice(0, space);
  const start = word.lastIndexOf('-') + 1;
  return word.slice(0, start) + simpleVerb(word.slice(start), form, british) + lemma.slice(word.length);
}
