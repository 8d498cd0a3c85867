import type { exportPlayerData, ReplyOf } from '@parlor/contracts';

export type Page = ReplyOf<typeof exportPlayerData>;

export interface Source {
  readonly service: string;
  readonly first: Page;
  next(cursor: string): Promise<Page>;
}

const quoted = (text: string): string => JSON.stringify(text);

/** Joins one service's pages into the members of a JSON object, holding back only what it cannot write yet. */
class SectionWriter {
  private readonly held = new Map<string, unknown[]>();
  private readonly begun = new Set<string>();
  private open: string | undefined;

  add(sections: Page['sections']): string {
    const goesOn = (name: string): boolean => (sections[name]?.length ?? 0) > 0;
    let text = '';
    for (const [name, items] of Object.entries(sections)) {
      if (name === this.open) text += items.map((item) => `,\n${JSON.stringify(item)}`).join('');
      else if (!this.begun.has(name)) this.held.set(name, [...(this.held.get(name) ?? []), ...items]);
      else if (goesOn(name)) throw new Error(`The export's "${name}" section came again after a gap.`);
    }
    if (this.open !== undefined && goesOn(this.open)) return text;
    // Those that have ended go first, so that the one left open is one that may go on.
    const filled = [...this.held].filter(([, items]) => items.length > 0).map(([name]) => name);
    const ready = [...filled.filter((name) => !goesOn(name)), ...filled.filter(goesOn).slice(0, 1)];
    return text + ready.map((name) => this.begin(name)).join('');
  }

  finish(): string {
    const rest = [...this.held.keys()].map((name) => this.begin(name)).join('');
    return this.open === undefined ? rest : `${rest}\n]`;
  }

  private begin(name: string): string {
    const items = (this.held.get(name) ?? []).map((item) => `\n${JSON.stringify(item)}`).join(',');
    const before = this.open === undefined ? '' : '\n],';
    this.held.delete(name);
    this.begun.add(name);
    this.open = name;
    return `${before}\n${quoted(name)}: [${items}`;
  }
}

/** The file, a page at a time. Its closing braces come last, so a part of it is never valid JSON. */
export async function* exportFile(
  playerId: string,
  now: Date,
  sources: readonly Source[],
): AsyncGenerator<string> {
  yield `{"version": 1, "playerId": ${quoted(playerId)}, "exportedAt": ${quoted(now.toISOString())}, "services": {`;
  for (const [index, source] of sources.entries()) {
    const writer = new SectionWriter();
    let page = source.first;
    yield `${index > 0 ? ',' : ''}\n${quoted(source.service)}: {${writer.add(page.sections)}`;
    while (page.nextCursor !== undefined) {
      page = await source.next(page.nextCursor);
      yield writer.add(page.sections);
    }
    yield `${writer.finish()}}`;
  }
  yield '\n}}\n';
}
