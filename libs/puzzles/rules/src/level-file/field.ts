/** What is wrong with a file, thrown inside the reader and returned from it as a `FileProblem`. */
export class FieldFault extends Error {
  constructor(
    message: string,
    readonly field?: string,
    readonly value?: string,
    readonly code: 'too_large' | 'unreadable' | 'invalid' = 'invalid',
  ) {
    super(message);
  }
}

const SHOWN_LENGTH = 60;
const NUMERAL = /^[+-]?\d+(\.0*)?$/;
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;

/** `Special-Tiles`, `specialTiles` and `special_tiles` are one name; so are `colour` and `color`. */
function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace('colour', 'color');
}

/** A value in a file, with the path that an error names it by. */
export class Field {
  constructor(
    private readonly value: unknown,
    readonly path = '',
  ) {}

  get isAbsent(): boolean {
    return this.value === undefined || this.value === null;
  }

  get isText(): boolean {
    return typeof this.value === 'string';
  }

  get isEmpty(): boolean {
    return this.isAbsent || (typeof this.value === 'object' && Object.keys(this.value ?? {}).length === 0);
  }

  refuse(expectation: string): never {
    const shown = this.value === undefined ? undefined : show(this.value);
    const message = `${this.path || 'the content'} is ${shown ?? 'missing'}; ${expectation}`;
    throw new FieldFault(message, this.path || undefined, shown);
  }

  get(name: string): Field {
    const { value } = this;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      return this.refuse(`expected an object with "${name}"`);
    }
    const wanted = plainName(name);
    const [found, twin] = Object.entries(value).filter(([key]) => plainName(key) === wanted);
    const field = new Field(found?.[1], this.path ? `${this.path}.${name}` : name);
    return twin ? field.refuse(`it is given again as ${show(twin[0])}, so remove one`) : field;
  }

  /** An absent list is empty. */
  list(maxLength: number): Field[] {
    if (this.isAbsent) return [];
    if (!Array.isArray(this.value)) return this.refuse('expected a list');
    if (this.value.length > maxLength) {
      return this.refuse(`it has ${this.value.length} entries, and the limit is ${maxLength}`);
    }
    return Array.from(this.value, (entry, index) => new Field(entry, `${this.path}[${index}]`));
  }

  integer(min: number, max: number, why = ''): number {
    const { value } = this;
    const number = typeof value === 'string' && NUMERAL.test(value.trim()) ? Number(value) : value;
    const fits = typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max;
    // Adding zero turns -0 into 0.
    return fits ? number + 0 : this.refuse(`expected a whole number from ${min} to ${max}${why}`);
  }

  /** One line of text, empty when absent. */
  text(maxLength: number): string {
    const value = this.value ?? '';
    if (typeof value !== 'string' && typeof value !== 'number') return this.refuse('expected text');
    const text = String(value).replace(/\s+/g, ' ').trim().normalize();
    if (text.length > maxLength) {
      return this.refuse(`it has ${text.length} characters, and the limit is ${maxLength}`);
    }
    return UNPRINTABLE.test(text) ? this.refuse('it holds a character that cannot be shown') : text;
  }

  oneOf<Word extends string>(words: readonly Word[]): Word {
    const given = typeof this.value === 'string' ? plainName(this.value) : undefined;
    const word = words.find((known) => plainName(known) === given);
    return word ?? this.refuse(`expected ${words.length > 1 ? 'one of ' : ''}${words.join(', ')}`);
  }
}

/** A short form of any value, however large or deep. */
function show(value: unknown): string {
  let room = SHOWN_LENGTH;
  const json = JSON.stringify(value, (_key, part: unknown) => (room-- > 0 ? part : undefined));
  const text = typeof value === 'number' ? String(value) : json;
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH).replace(/\p{Cs}$/u, '')}…` : text;
}
