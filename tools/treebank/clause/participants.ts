import type { Clause, Process, Role } from '../../../src/grammar';
import { compact, type Description } from '../context';
import words from '../words.json';

/** A clause's participants by their place in the sentence. */
export interface Arguments {
  subject?: Description;
  recipient?: Description;
  object?: Description;
  attribute?: Description;
  agent?: Description;
  clause?: Description;
}

type ProcessType = NonNullable<Process['type']>;

const roles: Partial<Record<ProcessType, readonly [Role, Role?, Role?]>> = {
  material: ['agent', 'affected', 'beneficiary'],
  mental: ['processor', 'phenomenon'],
  verbal: ['sayer', 'message', 'addressee'],
  possessive: ['possessor', 'possessed'],
  ascriptive: ['carrier'],
  existential: ['existent'],
};

const types = new Map(
  Object.entries(words.processTypes).flatMap(([type, verbs]) =>
    verbs.map((verb) => [verb, type as ProcessType]),
  ),
);

/** Names the process type, and gives the participants roles that are the same in either voice. */
export function assignRoles(process: Process, given: Arguments, passive: boolean): Clause['participants'] {
  let { object: second, recipient, clause: complement } = given;
  const first = passive ? given.agent : given.subject;
  if (passive && second) recipient = given.subject ?? { cat: 'implicit' };
  else if (passive) second = given.subject;

  let type = process.type ?? types.get(process.lex ?? '') ?? 'material';
  if (
    !passive &&
    complement?.cat === 'clause' &&
    (type === 'verbal' || type === 'mental') &&
    !given.attribute
  ) {
    if (!second) [second, complement] = [complement, undefined];
    else if (
      type === 'verbal' &&
      !recipient &&
      !complement.form &&
      words.dativeVerbs.includes(process.lex ?? '')
    ) {
      [recipient, second, complement] = [second, complement, undefined];
    }
  }
  if (((second || passive) && !roles[type]?.[1]) || (recipient && !roles[type]?.[2])) type = 'material';
  process.type = type;
  const [firstRole = 'agent', secondRole = 'affected', thirdRole = 'beneficiary'] = roles[type] ?? [];
  const participants = compact({
    [firstRole]: first,
    [secondRole]: second,
    [thirdRole]: recipient,
    attribute: given.attribute,
    complement,
  });
  return Object.keys(participants).length ? participants : undefined;
}
