import { forget } from './database';

const otherTabs = new BroadcastChannel('parlor.cleared');

function clearStorage(): void {
  try {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage)) if (key.startsWith('parlor.')) storage.removeItem(key);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

otherTabs.onmessage = () => {
  clearStorage();
  location.replace('/');
};

/** Leaves only what is the same for everyone: the program, the cards and the levels. */
export async function clearDevice(): Promise<void> {
  await forget('player', 'changes');
  clearStorage();
  // What the browser sends for `clear()`. Whatever holds a stored value in memory then drops it.
  dispatchEvent(new StorageEvent('storage'));
  otherTabs.postMessage('cleared');
}
