import { randomUUID } from 'node:crypto';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { Progress } from '../protocol/questions';
import { progressType } from '../protocol/requests';

/** Runs a request with a token under which the server reports its progress. */
export async function watching<T>(
  client: LanguageClient,
  onProgress: (progress: Progress) => void,
  request: (progress: string) => Promise<T>,
): Promise<T> {
  const token = randomUUID();
  const listening = client.onProgress(progressType, token, onProgress);
  try {
    return await request(token);
  } finally {
    listening.dispose();
  }
}
