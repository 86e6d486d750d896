import * as z from 'zod/mini';
import { oneForEachSubject } from './lines';
import { conflictsIn } from './merge-conflict';

export const STORED_SUFFIX = '.prose.json';

function explained<T extends z.ZodMiniType>(schema: T, description: string): T {
  z.globalRegistry.add(schema, { description });
  return schema;
}

const triple = (): z.ZodMiniString<string> => z.string().check(z.regex(/^\S+ <\S*> .+$/s));

const storedNode = z.looseObject({
  owner: explained(
    z.nullable(z.string()),
    'The named node that the path starts from; null for a blank node without one.',
  ),
  path: explained(z.array(z.string()), 'The predicates that lead from the owner to this node.'),
  content: explained(
    z.array(z.string()),
    'Its predicates and objects, which tell it from others on the same path.',
  ),
});

const storedEdit = z.looseObject({
  text: explained(z.string().check(z.regex(/\S/)), "The author's sentence."),
  facts: explained(z.array(triple()), 'The facts that it stands for.'),
  triples: explained(
    z.array(
      z.looseObject({
        triple: triple(),
        words: z.looseObject({ subject: z.string(), predicate: z.string(), object: z.string() }),
      }),
    ),
    'Their triples when it was written, and what the text called them. A difference makes it stale.',
  ),
});

const storedDescription = z.looseObject({
  subject: z.string(),
  plan: explained(
    z.array(z.array(z.array(triple()))),
    'Passages of sentences of facts. A fact is its first triple.',
  ),
  hidden: explained(
    z.array(triple()),
    'Facts that the text leaves out. A run of values has a line for each.',
  ),
  automatic: explained(z.array(triple()), 'Facts that the planner places.'),
  orphans: explained(z.array(triple()), 'Those of the facts above that the data lacked when this was saved.'),
  edits: explained(z.optional(z.array(storedEdit)), 'Sentences that the author chose or wrote.'),
  included: explained(
    z.optional(z.array(triple())),
    'Triples that are said although they would be left out.',
  ),
  details: explained(
    z.optional(z.array(triple())),
    'Facts that are listed in the details and not said in a sentence.',
  ),
  wholeRuns: explained(
    z.optional(z.boolean()),
    'A lone line in `hidden` is one value. Without this, it may be the first of a run.',
  ),
  lookalikes: explained(
    z.optional(z.array(z.string())),
    'Other subjects that had much the same facts. The sentences never pass to one of these by themselves.',
  ),
  nodes: explained(z.record(z.string(), storedNode), 'The blank nodes that the facts mention.'),
});

/** `NAME.ttl.prose.json`. Fields that this release does not know are kept. */
export const storedFile = z.looseObject({
  version: z.literal([1, 2]),
  descriptions: explained(z.array(storedDescription), "The author's plans."),
  inserted: explained(z.array(z.string()), 'Hashes of the descriptions that were inserted into the data.'),
});

export type StoredNode = z.infer<typeof storedNode>;
export type StoredEdit = z.infer<typeof storedEdit>;
export type StoredDescription = z.infer<typeof storedDescription>;
export type StoredFile = z.infer<typeof storedFile>;

export const NOTHING_STORED: StoredFile = { version: 2, descriptions: [], inserted: [] };

/** Throws an error that says what is wrong with the text, and what to do. */
export function parseStored(text: string): StoredFile {
  const [conflict] = conflictsIn(text);
  if (conflict)
    throw new Error(
      `it holds a merge conflict at line ${conflict.line}. Resolve it, keeping both sides' entries for different subjects.`,
    );
  const advice = 'Mend it, or restore it from version control.';
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (cause) {
    throw new Error(`it is not valid JSON (${(cause as Error).message}). ${advice}`, { cause });
  }
  const version = z.object({ version: z.number() }).safeParse(json).data?.version ?? 1;
  if (version > 2)
    throw new Error(`it has format version ${version}, from a newer RDF Prose. Update RDF Prose.`);
  const { data, error } = storedFile.safeParse(json);
  if (!data)
    throw new Error(
      `${error.issues[0]?.path.join('.') || 'its top level'} is not as the format asks. ${advice}`,
    );
  return { ...data, descriptions: oneForEachSubject(data.descriptions) };
}
