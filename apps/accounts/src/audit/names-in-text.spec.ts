import { nameKey } from '@parlor/contracts';
import { possibleNames, strikeNames } from './names-in-text';

describe('a name in a reason', () => {
  it.each([
    ['Ada', "ADA insulted ada's opponent", "[erased] insulted [erased]'s opponent"],
    ['Ada', 'Ada lives in Canada with Adam', '[erased] lives in Canada with Adam'],
    ['Ada  Byron', 'reported: "ada byron".', 'reported: "[erased]".'],
    ['Straße', 'asked by STRASSE', 'asked by [erased]'],
    ['山田', 'プレイヤー山田さんの依頼', 'プレイヤー[erased]さんの依頼'],
    ['<b>$&.*</b>', 'nickname <b>$&.*</b> is markup', 'nickname [erased] is markup'],
    ['🦊❤️', 'the🦊❤️player', 'the[erased]player'],
    ['la la', 'la la la!', '[erased]!'],
  ])('finds and strikes %s in %s', (name, reason, struck) => {
    expect(possibleNames(reason)).toContain(nameKey(name));
    expect(strikeNames(reason, [nameKey(name)])).toBe(struck);
  });
});
