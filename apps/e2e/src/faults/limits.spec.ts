import { startSolo } from '@parlor/testbed';
import { withBots } from '../testing/bot';
import { withOwn } from '../testing/own-deployment';
import { newGuest } from '../testing/players';

describe('rate limits, behind one proxy', () => {
  const parlor = withOwn(() => startSolo({ RATE_LIMITS: undefined, PROXY_HOPS: '1' }));
  const { connect, signIn } = withBots();

  /** The start of the header is the client's own claim; the proxy added the end. */
  const from = (address: string, claim = 0) => ({
    'x-forwarded-for': `198.51.100.${claim % 256}, ${address}`,
  });

  /** A window may end between two tries, so it goes on until one is refused. Gives the number admitted. */
  async function admittedUntilRefused(isAdmitted: (n: number) => Promise<boolean>, atMost: number) {
    let admitted = 0;
    while (admitted < atMost && (await isAdmitted(admitted))) admitted++;
    expect(admitted).toBeLessThan(atMost);
    return admitted;
  }

  it('refuse the 61st guest of an address, whatever it claims to be, and say when to try again', async () => {
    // A request with a bad field counts too, and costs the server least.
    const signUp = (headers: object, body: string) =>
      fetch(`${parlor().origin}/api/v1/auth/guest`, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body,
      });
    const badNickname = '{"nickname":1}';
    const isAdmitted = async (n: number) => (await signUp(from('192.0.2.1', n), badNickname)).status === 400;
    expect(await admittedUntilRefused(isAdmitted, 600)).toBeGreaterThanOrEqual(60);
    const refusal = await signUp(from('192.0.2.1'), '{}');
    expect(await refusal.json()).toMatchObject({ status: 429, code: 'rate_limited' });
    expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await signUp(from('192.0.2.2'), '{}')).status).toBe(201);
  });

  it("refuse a player's 121st battle, and nobody else's", async () => {
    const [eager, other] = [await newGuest(parlor()), await newGuest(parlor())];
    const isAdmitted = async () => (await eager.request('POST /battles', {})).status === 400;
    expect(await admittedUntilRefused(isAdmitted, 1200)).toBeGreaterThanOrEqual(120);
    expect((await other.request('POST /battles', { opponent: { ai: 'novice' } })).status).toBe(201);
  });

  it('close the sockets of an address that opens too many, and not those of another', async () => {
    const isAdmitted = async (address: string, n = 0) => {
      const bot = await connect(parlor().origin, { headers: from(address, n) });
      bot.send({ type: 'ping' });
      return (await bot.closed) !== 1013;
    };
    expect(await admittedUntilRefused((n) => isAdmitted('192.0.2.3', n), 3000)).toBeGreaterThanOrEqual(300);
    expect(await isAdmitted('192.0.2.4')).toBe(true);
  });

  it('warn a socket that floods and then close it, while another is served', async () => {
    const player = await newGuest(parlor());
    const [flooding, calm] = [await signIn(player), await signIn(player)];
    for (let n = 0; n < 5000; n++) flooding.send({ type: 'ping' });
    expect(await flooding.closed).toBe(1008);
    expect(flooding.frames.filter(({ code }) => code === 'rate_limited').length).toBeGreaterThan(1);
    expect(await calm.ask({ type: 'ping' })).toMatchObject({ type: 'pong' });
  });
});
