import { exportFile, type Page, type Source } from './export-file';

function source(service: string, ...pages: (Page['sections'] | Error)[]): Source {
  const pageAt = (index: number): Page => {
    const sections = pages[index]!;
    if (sections instanceof Error) throw sections;
    return { sections, nextCursor: index + 1 < pages.length ? String(index + 1) : undefined };
  };
  return { service, first: pageAt(0), next: async (cursor) => pageAt(Number(cursor)) };
}

async function write(sources: Source[], chunks: string[] = []) {
  for await (const chunk of exportFile('p', new Date(0), sources)) chunks.push(chunk);
  return JSON.parse(chunks.join('')).services;
}

describe('the export file', () => {
  it.each<[string, Page['sections'][], object]>([
    ['nothing', [{}], {}],
    ['empty sections', [{ a: [], b: [] }], { a: [], b: [] }],
    [
      'one section after another',
      [{ a: [1] }, { a: [2] }, { b: [] }, { c: ['"'] }],
      { a: [1, 2], b: [], c: ['"'] },
    ],
    [
      'a long section behind short ones',
      [{ a: [1], b: [2], c: [3] }, { b: [4] }, { b: [5] }],
      { a: [1], b: [2, 4, 5], c: [3] },
    ],
    [
      'sections paged side by side',
      [
        { a: [1], b: [2] },
        { a: [3], b: [4] },
        { a: [], b: [5] },
      ],
      { a: [1, 3], b: [2, 4, 5] },
    ],
  ])('joins %s', async (_, pages, joined) => {
    expect(await write([source('one', ...pages), source('two', { z: [0] })])).toEqual({
      one: joined,
      two: { z: [0] },
    });
  });

  it('writes a page before it asks for the next, and is no JSON when a service then fails', async () => {
    const chunks: string[] = [];
    const failing = source('one', { a: ['first'], b: ['second'] }, { b: ['third'] }, new Error('down'));
    await expect(write([failing], chunks)).rejects.toThrow('down');
    expect(chunks.join('')).toContain('third');
    expect(() => JSON.parse(chunks.join(''))).toThrow(SyntaxError);
  });

  it('fails rather than name a section twice, which would lose its first part', async () => {
    await expect(write([source('one', { a: [1] }, { b: [2] }, { a: [3] })])).rejects.toThrow('after a gap');
  });
});
