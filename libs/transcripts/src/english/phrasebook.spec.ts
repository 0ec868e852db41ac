import { Phrasebook } from './phrasebook';
import { tokensOf } from './tokens';

describe('a phrase with an accent or a capital', () => {
  it.each(['she draws her épée', 'she draws her epee', 'she draws her ÉPÉE'])('is found in "%s"', (text) => {
    const book = new Phrasebook<string>();
    book.add(['draw .. Épée'], 'stem');
    book.add(['=épée'], 'form');
    expect(book.find(tokensOf(text)).map(({ entry }) => entry)).toEqual(['stem', 'form']);
  });
});
