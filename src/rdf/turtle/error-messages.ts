import type { Graph, ReadError } from '../graph';
import { MAX_DEPTH } from '../limits';
import { isLineBased, SYNTAXES, type Syntax } from '../syntaxes';
import type { Fault } from './statement-parser';
import type { Token } from './tokens';
import { RDF } from '../vocabulary';

function excerpt(text: string): string {
  const [line = ''] = text.split(/[\r\n]/);
  return `“${line.length > 40 ? `${line.slice(0, 40)}…` : line}”`;
}

function invalidText(text: string): string {
  if (/^("""|''')/.test(text)) return 'This long string is never closed, or holds an invalid escape.';
  if (/^(["']).*\1/.test(text) && text.includes('\\'))
    return 'This string holds an invalid escape. Write a backslash as \\\\.';
  if (/^["']/.test(text)) return 'This string is not closed on its line. Add the closing quotation mark.';
  if (text.startsWith('<'))
    return 'This IRI is not closed, or holds a space or another character that must be percent-encoded.';
  if (/^[\p{Z}\p{C}]/u.test(text)) {
    const code = (text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return `There is an invisible character here, U+${code}. Delete it, or type a plain space in its place.`;
  }
  if (/^\w+:\/\//.test(text)) return 'An IRI needs angle brackets: <…>.';
  if (/^[“”‘’]/.test(text)) return 'A string needs straight quotation marks (").';
  return `${excerpt(text.split(/\s/)[0] ?? '')} is not an IRI, a prefixed name or a literal.`;
}

function unexpected(token: Token, cause: string, found: string): string {
  if (cause.startsWith('Undefined prefix')) {
    return `The prefix “${token.prefix}:” is not declared. Add “@prefix ${token.prefix}: <…> .” above this line.`;
  }
  if (cause.startsWith('Invalid IRI')) return `${found} is not an absolute IRI.`;
  if (cause.startsWith('Expected punctuation'))
    return `Expected “,”, “;”, “.” or a closing bracket before ${found}.`;
  if (cause.startsWith('Expected entity')) return `Expected an IRI or a value, but found ${found}.`;
  if (cause.startsWith('Unexpected literal')) return `The literal ${found} can only be an object.`;
  return cause.replace(/ on line \d+\.$/, '.');
}

/** For what Turtle allows and the line-based syntaxes do not. */
function onlyInTurtle(text: string, syntax: Syntax): string | undefined {
  const [word = ''] = text.split(/\s/);
  const forms: [RegExp, string, string][] = [
    [/^(@?prefix|@?base)$/i, 'directives', 'Write each IRI in full'],
    [/^(?!_:|\w+:\/\/)(\p{L}[\p{L}\p{N}_.-]*)?:/u, 'prefixed names', 'Write the whole IRI in angle brackets'],
    [/^a$/, 'keyword for the type', `Write <${RDF}type>`],
    [
      /^([+-]?\.?\d|(true|false)\b)/,
      'bare numbers or booleans',
      'Write it in quotation marks, with its datatype',
    ],
    [/^[;,]/, 'lists of predicates or values', 'Write each triple in full, with its own full stop'],
    [/^[[(]/, 'brackets', 'Give the node a label such as _:b1'],
    [/^('|""")/, 'strings in single or triple quotation marks', 'Write it on one line, between two " marks'],
  ];
  const [, what, advice] = forms.find(([pattern]) => pattern.test(word)) ?? [];
  const ending = syntax === 'nquads' ? 'trig' : 'ttl';
  return (
    what &&
    `${excerpt(word)} is Turtle: ${SYNTAXES[syntax].name} has no ${what}. ${advice}, or make this a .${ending} file.`
  );
}

/** For a graph's braces in Turtle, and a fourth term in N-Triples. */
function onlyInDatasets({ type }: Token, cause: string, syntax: Syntax): string | undefined {
  if (syntax === 'turtle' && /^([{}]|GRAPH)$/.test(type))
    return 'Turtle has no graphs in braces. If this is TriG, name the file .trig, or use --syntax trig.';
  if (syntax === 'ntriples' && /^(IRI|blank)$/.test(type) && cause.startsWith('Expected punctuation'))
    return 'Expected a full stop after three terms. If this is N-Quads, name the file .nq, or use --syntax nquads.';
  return undefined;
}

export function valueMissing({ start, end }: Token, text: string): ReadError {
  const message = `${excerpt(text.slice(start, end))} has no value. Add one, or delete it.`;
  return { code: 'syntax-error', message, start, end };
}

export function errorAt(
  token: Token,
  fault: Fault,
  { text, syntax }: Pick<Graph, 'text' | 'syntax'>,
): ReadError {
  const { start, end } = token;
  if (fault.tooDeep) {
    const message = `Brackets are nested more than ${MAX_DEPTH} deep here, which is the limit. This statement is not read.`;
    return { code: 'limit-exceeded', message, start, end };
  }
  const written = text.slice(start, end);
  const message =
    (isLineBased(syntax) ? onlyInTurtle(written, syntax) : undefined) ??
    onlyInDatasets(token, fault.cause, syntax) ??
    (token.type === 'invalid' ? invalidText(token.value) : unexpected(token, fault.cause, excerpt(written)));
  return { code: 'syntax-error', message, start, end };
}
