import type { InlineCompletionItem, Position } from 'vscode-languageserver';
import { describeSubject } from '../describe/describe-source';
import { COMMANDS } from '../protocol/requests';
import { isTurtleFamily } from '../rdf/syntaxes';
import { quoted } from '../rdf/terms';
import { hashOf } from '../store/hashing';
import { isDescriptionProperty, literalText } from './description-literal';
import type { OpenDocument } from './open-document';

const OPEN_LITERAL = /(?:comment|definition|description)>?\s+("""|")((?:[^"\\]|\\.)*)$/;

/** Stands in for the literal that is being typed. */
const PLACEHOLDER = '\ue000';

/** After `rdfs:comment "`, the subject's description. */
export async function ghostText(document: OpenDocument, position: Position): Promise<InlineCompletionItem[]> {
  const { text } = document;
  const lineUpTo = (character: number): string =>
    text.getText({ start: { ...position, character: 0 }, end: { ...position, character } });
  const [, quote = '', typed = ''] = OPEN_LITERAL.exec(lineUpTo(position.character)) ?? [];
  const rest = lineUpTo(Number.MAX_SAFE_INTEGER).slice(position.character);
  const closed = rest.startsWith(quote);
  if (!quote || (!closed && rest.includes('"')) || !isTurtleFamily(document.snapshot.source.graph.syntax))
    return [];

  // The statement is unfinished as it stands, so read it with each ending that the author may be about to type.
  const [all, offset] = [text.getText(), text.offsetAt(position)];
  const before = `${all.slice(0, offset - typed.length - quote.length)}"${PLACEHOLDER}"`;
  const after = all.slice(offset + (closed ? quote.length : 0));
  const { source, signal } = document.tryOut([before + after, `${before} ;${after}`, `${before} .${after}`]);
  const triple = source.graph
    .statementAt(before.length - 1)
    ?.places.find((place) => place.triple.object.value === PLACEHOLDER)?.triple;
  if (
    source.isWithheld ||
    !triple ||
    !isDescriptionProperty(triple.predicate) ||
    !source.content.subjects.has(triple.subject)
  )
    return [];

  const { writer } = document.snapshot;
  const description = literalText(await describeSubject(writer, source, triple.subject, signal));
  const escaped = quoted(description).slice(1, -1);
  if (!escaped.startsWith(typed) || escaped === typed) return [];
  return [
    {
      insertText: escaped + (closed ? '' : quote),
      range: { start: { ...position, character: position.character - typed.length }, end: position },
      command: {
        title: 'Remember the description',
        command: COMMANDS.noteInserted,
        arguments: [document.uri, hashOf(description)],
      },
    },
  ];
}
