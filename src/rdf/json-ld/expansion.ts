// Runs jsonld.js's expansion. This file is bundled by itself, and runs in the sandbox that `sandbox.ts` makes.
import { getInitialContext } from 'jsonld/lib/context';
import ContextResolver from 'jsonld/lib/ContextResolver';
import library from 'jsonld/lib/expand';

/** A warning of jsonld.js's about something that it drops. */
export interface ExpansionEvent {
  code: string;
  details: { property?: string };
}

/** A document to expand, and the callbacks that follow the work. */
export interface Job {
  document: unknown;
  base: string;
  loadContext(address: string): unknown;
  /** Called before and after each JSON value is expanded. `key` is the one that the value stands under. */
  enter(value: unknown, key: string | null): void;
  leave(expanded: unknown): void;
  /** Called in place of `leave`. Gives whether to go on without the value. */
  fail(error: unknown): boolean;
  warn(event: ExpansionEvent): void;
  finish(expanded: unknown): void;
}

// The library recurses through this property, so a wrapper sees every value.
const { expand } = library;
library.expand = async (call) => {
  const { job } = call.options as { job: Job };
  job.enter(call.element, call.activeProperty ?? null);
  try {
    const expanded = await expand(call);
    job.leave(expanded);
    return expanded;
  } catch (error) {
    if (job.fail(error)) return null;
    throw error;
  }
};

export function run(job: Job): void {
  const options = {
    job,
    base: job.base,
    processingMode: 'json-ld-1.1',
    contextResolver: new ContextResolver({ sharedCache: new Map() }),
    documentLoader: (address: string) => ({ documentUrl: address, document: job.loadContext(address) }),
    eventHandler: [({ event }: { event: ExpansionEvent }) => job.warn(event)],
  };
  library.expand({ activeCtx: getInitialContext(options), element: job.document, options }).then(
    (expanded) => job.finish(expanded),
    // `fail` has had the error.
    () => undefined,
  );
}
