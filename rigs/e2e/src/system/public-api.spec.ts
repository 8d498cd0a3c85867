import { readdirSync, readFileSync } from 'node:fs';
import { breakingChanges, currentSurface, type Surface } from '../public-api/surface';
import { sharedDeployment } from '../testing/modes';

const FOLDER = 'rigs/e2e/src/fixtures';
const snapshots = readdirSync(FOLDER).filter((name) => name.endsWith('.api.json'));

let now: Surface;
beforeAll(async () => void (now = await currentSurface(sharedDeployment('solo').origin)));

it.each(snapshots)('keeps all that %s promised', (name) => {
  expect(breakingChanges(JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8')), now)).toEqual([]);
});

const [GUEST, ME] = ['POST /api/v1/auth/guest 201', 'GET /api/v1/me 200'];
const drop = (name: string) => (api: any) => api.names.splice(api.names.indexOf(name), 1);

function breaksAfter(change: (api: any) => unknown) {
  const changed = JSON.parse(JSON.stringify(now));
  change(changed);
  return breakingChanges(now, changed).join('\n');
}

it.each<[string, (api: any) => unknown]>([
  [`${ME} reply is gone`, (api) => Reflect.deleteProperty(api.exchanges, ME)],
  ['reply.rating is gone', (api) => delete api.exchanges[ME].reply.properties.rating],
  ['reply.id may be missing', (api) => (api.exchanges[ME].reply.required = [])],
  ['reply.id was string and is number', (api) => (api.exchanges[ME].reply.properties.id.type = 'number')],
  ['nickname is now required', (api) => api.exchanges[GUEST].request.required.push('nickname')],
  ['has a lower maxLength', (api) => (api.exchanges[GUEST].request.properties.nickname.maxLength = 2)],
  ['frame request', (api) => api.exchanges.frame.request.oneOf.shift()],
  ['frame reply', (api) => api.exchanges.frame.reply.oneOf.pop()],
  ['parlor deck check --json is gone', drop('parlor deck check --json')],
  ['setting DATA_DIR is gone', drop('setting DATA_DIR')],
  ['ParlorApi.call is gone', drop('export client ParlorApi.call')],
])('would notice: %s', (complaint, change) => expect(breaksAfter(change)).toContain(complaint));

it('allows what is only added', () => {
  const addThings = ({ names, exchanges }: any) => {
    names.push('parlor sing');
    exchanges[GUEST].request.properties.colour = { type: 'string' };
    exchanges[ME].reply.required.push('colour');
    exchanges.frame.reply.oneOf.push({ type: 'object' });
  };
  expect(breaksAfter(addThings)).toBe('');
});
