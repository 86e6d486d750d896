// Values from code lists, whose codes can be read without a label.
import { localName } from '../rdf/vocabulary';
import { wordsOfIdentifier } from './iri-names';
import { isEnglishWord } from './word-classes';

const languages = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const LANGUAGE_IRI = /(?:\/iso639-[123]|\/authority\/language|\/vocabulary\/languages)\/([a-z]{2,3})$/i;

/** "English" for `eng`, as a registry's IRI or as the value of a language. */
export function languageOf(value: string, predicate: string): string | undefined {
  const code =
    LANGUAGE_IRI.exec(value)?.[1] ??
    (/^(in |has )?language$/.test(predicate) && /^[a-z]{2,3}$/.exec(value)?.[0]);
  return code && !/^(und|mul|mis|zxx)$/i.test(code) ? languages.of(code.toLowerCase()) : undefined;
}

/** “editor” for a role such as `https://example.org/role#editor`. */
export function termOf(iri: string, predicate: string): string | undefined {
  const name = localName(iri);
  if (!/\b(role|status|type)$/.test(predicate) || !/^\p{L}{3}[\p{L}_-]*$/u.test(name)) return undefined;
  const words = wordsOfIdentifier(name);
  return words.split(' ').every(isEnglishWord) ? `“${words}”` : undefined;
}
