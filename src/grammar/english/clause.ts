import type { Rule } from '../unifier/rule';
import { adverbials } from './adverbial';
import { clauseForm } from './clause-form';
import { complements } from './complement';
import { contraction } from './contraction';
import { dative } from './dative';
import { existential } from './existential';
import { extraposition } from './extraposition';
import { subjectGap } from './gap';
import { inversion, needForInversion } from './inversion';
import { negation } from './negation';
import { question } from './question';
import { quotation } from './quotation';
import { relativeClause } from './relative-clause';
import { sharedPredicate } from './shared-predicate';
import { subject } from './subject';
import { tense } from './tense';
import { transitivity } from './transitivity';
import { verbGroup } from './verb-group';
import { voice } from './voice';

const rest = [
  'topic',
  'invertedOperator',
  'earlySubject',
  'process.modifier[position=front]',
  'adverbial[before=operator]',
  'operator',
  'adverbial[before=not]',
  'not',
  'to',
  'adverbial[position=middle]',
  'perfectAuxiliary',
  'progressiveAuxiliary',
  'passiveAuxiliary',
  'process.modifier[position=middle]',
  'verb',
  'predicate',
  'earlyParticle',
  'process.modifier[position=end]',
  'postverbalSubject',
  'indirectObject',
  'lightObject',
  'lateParticle',
  'toPhrase',
  'predicative',
  'circumstance',
  'byPhrase',
  'object',
  'participants.complement',
  'extraposedSubject',
  'adverbial[position=end]',
];

export const clause: Rule = [
  clauseForm,
  tense,
  transitivity,
  quotation,
  dative,
  voice,
  relativeClause,
  question,
  subjectGap,
  existential,
  extraposition,
  subject,
  needForInversion,
  verbGroup,
  sharedPredicate,
  negation,
  inversion,
  complements,
  adverbials,
  contraction,
  {
    if: { mood: 'interrogative' },
    then: { pattern: ['binderWord', 'adverbial[position=front]', 'wh', ...rest] },
    else: { pattern: ['binderWord', 'wh', 'adverbial[position=front]', ...rest] },
  },
];
