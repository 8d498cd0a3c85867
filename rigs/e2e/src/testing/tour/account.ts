import { PASSWORD, uniqueName } from '../members';
import type { Tourist } from './tourist';

export async function tourAccount(tourist: Tourist) {
  const { page } = tourist;
  await tourist.visit('front page', '/', 'Collapse Logic');
  await tourist.peek('opponents', /^Change opponent/);
  await tourist.visit('rules', '/rules', 'The 12 themes');
  await tourist.visit('not found', '/nowhere', 'Go to the front page');
  await tourist.visit('profile of a visitor', '/profile', 'You are not signed in');
  await tourist.visit('settings', '/profile/settings', 'Play sounds');
  await tourist.visit('recovery', '/recover', 'Recover your account');

  await tourist.becomeGuest();
  await page.goto('/profile/account');
  await tourist.stop('account of a guest', 'You are a guest');
  await tourist.peek('guest warning', 'Sign out');
  await tourist.visit('sign in', '/sign-in', 'Password');
  await tourist.go('/sign-up');
  await page.getByRole('button', { name: 'Create account' }).waitFor();
  await page.getByLabel('Name', { exact: true }).fill(uniqueName());
  await page.getByLabel('Password', { exact: true }).fill('short');
  await tourist.press('Create account');
  await tourist.stop('sign up', 'Must be at least 8 characters.');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await tourist.press('Create account');
  await tourist.stop('recovery code', 'I have kept it safe');
  await tourist.press('I have kept it safe');
  await tourist.peek('edit profile', 'Edit profile');

  await tourist.visit('account', '/profile/account', 'Signing in');
  for (const button of ['Sign out everywhere', 'Change password', 'Get a new code', 'Delete account'])
    await tourist.peek(button, button);
  await tourist.go('/profile/bots');
  await tourist.peek('become a bot', 'Mark as a bot');
  await tourist.press('New token');
  await page.getByLabel('Token name').fill('Night owl');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await tourist.stop('token form');
  await tourist.press('Make token');
  await tourist.stop('new token', 'Your new token');
  await tourist.press('Done');
  await tourist.stop('bots', 'Night owl');
  await tourist.peek('revoke token', 'Revoke Night owl');
}
