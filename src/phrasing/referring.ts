import type { Entity } from '../content/fact';
import { nameOf } from './entities';
import { noun, type Part } from './parts';

type Form = 'name' | 'pronoun' | 'short';

/** Nouns that could as well mean anything else in the passage. */
const VAGUE = /^(item|object|class|kind)$/i;

/** A longer name is clumsier to repeat than a pronoun is. So is an id, and a full name after the family name. */
const LONG_NAME = 32;

export function pronounFor({ gender, person, statement }: Entity): Part | undefined {
  if (gender) return { cat: 'pronoun', gender: gender === 'male' ? 'masculine' : 'feminine' };
  return person === false || statement ? { cat: 'pronoun' } : undefined;
}

/** Chooses how each sentence of a passage refers to its subject. */
export class Referring {
  /** The last sentence's subject, if it had just one. */
  private topic: string | undefined;
  private lastStart = '';
  private readonly named = new Set<string>();

  /** `cast` is every entity of the passage. */
  constructor(private readonly cast: readonly Entity[]) {}

  /** Whether a pronoun would be read as this entity. */
  continues(entity: Entity): boolean {
    return this.topic === entity.key;
  }

  /** For a sentence's first subject. Undefined means its name. */
  opening(entity: Entity, position: 'subject' | 'possessor' | 'inner'): Part | undefined {
    const forms: [Form, Part | undefined][] = [
      [
        'pronoun',
        position !== 'inner' && this.continues(entity) && !this.hasRival(entity)
          ? pronounFor(entity)
          : undefined,
      ],
      ['short', this.named.has(entity.key) ? this.shortFor(entity) : undefined],
    ];
    const start = (form: Form): string => `${form} ${position}`;
    const possible = forms.filter(([, part]) => part);
    const [form = 'name', part] =
      possible.find(([one]) => start(one) !== this.lastStart) ??
      (this.lastStart === start('name') ||
      entity.text.length > LONG_NAME ||
      entity.shortName ||
      entity.kind === 'code'
        ? possible[0]
        : undefined) ??
      [];
    this.lastStart = start(form);
    this.named.add(entity.key);
    return part;
  }

  /** For a run of sentences about any member of a class: true where the last one did not open with a pronoun. */
  alternates(): boolean {
    this.lastStart = this.lastStart === 'member' ? '' : 'member';
    return this.lastStart === 'member';
  }

  /** For a subject that comes up again within a sentence. */
  again(entity: Entity): Part | undefined {
    return this.hasRival(entity) ? this.shortFor(entity) : (pronounFor(entity) ?? this.shortFor(entity));
  }

  endSentence(subjects: readonly Entity[]): void {
    const [first] = subjects;
    this.topic = subjects.every(({ key }) => key === first?.key) ? first?.key : undefined;
  }

  /** "He" could mean either of two men. "It" is read as the subject. */
  private hasRival({ key, gender }: Entity): boolean {
    return gender !== undefined && this.cast.some((other) => other.key !== key && other.gender === gender);
  }

  /** "Adams", or "the album", where nothing else in the passage could be meant. */
  private shortFor({ key, person, shortName, noun: kind }: Entity): Part | undefined {
    const others = this.cast.filter((other) => other.key !== key);
    if (shortName)
      return others.some((other) => other.text.endsWith(` ${shortName}`))
        ? undefined
        : nameOf({ key, text: shortName, kind: 'name' });
    if (person !== false || !kind || VAGUE.test(kind) || kind.split(' ').length > 2) return undefined;
    return others.some(
      (other) =>
        other.noun === kind || (other.text !== kind && other.text.toLowerCase().includes(kind.toLowerCase())),
    )
      ? undefined
      : noun(kind, { definite: true });
  }
}
