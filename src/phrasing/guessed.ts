import type { Claim, Link, Property, Value } from '../content/meaning';
import type { Lexicon } from '../lexicon/lexicon';
import { wordingFor } from './wordings';

function linksIn(value: Value): Link[] {
  if (value.is === 'list') return value.items.flatMap(linksIn);
  return value.is === 'node' ? value.links.flatMap((link) => [link, ...linksIn(link.value)]) : [];
}

/** The properties of a claim, those inside its values included, that have no lexicon entry. */
export function guessedIn(claim: Claim, lexicon: Lexicon): { property: Property; wording: string }[] {
  return (claim.is === 'link' ? [claim, ...linksIn(claim.value)] : []).flatMap((link) => {
    const { guessed, frame } = wordingFor(link, { lexicon });
    return guessed ? [{ property: link.property, wording: frame.wording }] : [];
  });
}
