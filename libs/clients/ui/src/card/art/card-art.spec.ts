import { CATALOG } from '@parlor/card-catalog';
import { type Theme, THEMES } from '@parlor/card-rules';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { CardArt } from './card-art';

const picture = (cardId: string, theme: Theme) =>
  renderToStaticMarkup(createElement(CardArt, { cardId, theme }));
const shapesOf = (svg: string) => svg.replace(/hsl\(.*?\)/g, '');

describe('card pictures', () => {
  it('differ for every card of the catalogue, in shape and not only in colour', () => {
    const shapes = CATALOG.cards.map((card) => shapesOf(picture(card.id, card.primaryTheme)));
    expect(new Set(shapes).size).toBe(139);
  });

  it('have a motif for each theme', () => {
    expect(new Set(THEMES.map((theme) => shapesOf(picture('one-id', theme)))).size).toBe(THEMES.length);
  });

  it('are the same each time', () => {
    expect(picture('the-bishop', 'hope')).toBe(picture('the-bishop', 'hope'));
  });

  it.each(THEMES)('draw any custom card of %s with real numbers', (theme) => {
    for (let index = 0; index < 50; index++)
      expect(picture(`custom:${index}`, theme)).not.toMatch(/NaN|undefined|Infinity|="-[\d.]+" ry| r="-/);
  });
});
