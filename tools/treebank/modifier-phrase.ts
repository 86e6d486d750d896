import { compact, type Context, type Description } from './context';
import { describeCoordination, findConjuncts } from './coordination';
import { bindArticle } from './fragment';
import { is, type Phrase } from './phrase';

/** Adjective and adverb phrases. */
export function describeModifierPhrase(phrase: Phrase, context: Context): Description {
  const conjuncts = findConjuncts(phrase, context);
  if (conjuncts) return describeCoordination(phrase, conjuncts, context);
  const children = bindArticle(phrase.children);
  const firstQualifier = children.findIndex(
    (child, index) => index > 0 && (is(child, /^(?:PP|S|SBAR|PRN)$/) || context.isBracketed(child)),
  );
  const front = children.slice(0, firstQualifier < 0 ? undefined : firstQualifier);
  const cat = phrase.label.endsWith('ADJP') ? 'adj' : 'adv';
  const word = front.findLast((child) =>
    is(child, cat === 'adj' ? /^(?:JJ.?|VB[NG]|ADJP)$/ : /^(?:RB.?|ADVP)$/),
  );
  const headPhrase = word ?? front.at(-1) ?? phrase;
  const head = context.describe(headPhrase);
  if (children.length === 1) return head;
  const at = children.indexOf(headPhrase);
  const rest = compact({
    modifier: context.modify(children.slice(0, at)),
    qualifier: context.modify(children.slice(at + 1)),
  });
  const simple = (head.cat === 'adj' || head.cat === 'adv') && headPhrase.word !== undefined;
  return simple && !context.standsAlone(headPhrase, phrase)
    ? Object.assign(head, rest)
    : { cat, head, ...rest };
}
