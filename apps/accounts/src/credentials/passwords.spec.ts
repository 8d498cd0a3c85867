import 'reflect-metadata';
import { parseOptions, verify } from '@node-rs/argon2';
import { MAX_WAITING_HASHES, Passwords } from './passwords';

jest.mock('@node-rs/argon2', () => {
  const real = jest.requireActual('@node-rs/argon2');
  return { ...real, verify: jest.fn(real.verify) };
});

describe('passwords', () => {
  const passwords = new Passwords();
  beforeAll(() => passwords.onModuleInit());

  it('checks an unknown name against an argon2id hash as costly as a real one', async () => {
    const stored = await passwords.hash('lantern');
    expect(stored).toMatch(/^\$argon2id\$/);
    expect(await passwords.matches('lantern', stored)).toBe(true);
    expect(await passwords.matches('lantern', undefined)).toBe(false);
    const decoy = jest.mocked(verify).mock.lastCall![0];
    expect(parseOptions(decoy)).toEqual(parseOptions(stored));
  });

  it('works on one at a time, and refuses those who would wait too long', async () => {
    let [running, most] = [0, 0];
    jest.mocked(verify).mockImplementation(async () => {
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running--;
      return false;
    });
    const rush = Array.from({ length: MAX_WAITING_HASHES + 1 }, () => passwords.matches('x', undefined));
    const refused = (await Promise.allSettled(rush)).filter(({ status }) => status === 'rejected');
    expect(refused).toMatchObject([{ reason: { status: 503, code: 'overloaded' } }]);
    expect(most).toBe(1);
    expect(await passwords.matches('x', undefined)).toBe(false);
  });
});
