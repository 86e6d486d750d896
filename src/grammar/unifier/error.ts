/** A description that the grammar cannot put into words. */
export class RealizationError extends Error {
  override readonly name = 'RealizationError';

  constructor(
    /** The features that lead to the fault, such as `participants.agent.number`; empty for the whole. */
    readonly path: string,
    readonly reason: string,
  ) {
    super(`${path || 'description'}: ${reason}`);
  }
}
