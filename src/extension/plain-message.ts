import { ErrorCodes, ResponseError } from 'vscode-languageclient';

export const STOPPED =
  'The language server is not running, because it kept ending. Run “RDF Prose: Restart”.';
const ENDED = 'The language server ended before it answered, and starts again. Try once more.';

const CONNECTION_FAULTS: Record<number, string> = {
  [ErrorCodes.ConnectionInactive]: STOPPED,
  [ErrorCodes.PendingResponseRejected]: ENDED,
  [ErrorCodes.MessageWriteError]: ENDED,
};

/** Notifications and input boxes turn `[a](b)` into a link and `$(a)` into an icon. Data must stay text. */
export function plain(text: string): string {
  return text.replace(/([\]$])\(/g, '$1\u200b(');
}

export function messageOf(error: unknown): string {
  const fault = error instanceof ResponseError ? CONNECTION_FAULTS[error.code] : undefined;
  return fault ?? (error instanceof Error ? error.message : String(error));
}
