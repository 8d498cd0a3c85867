const MOODS = [
  'Quiet',
  'Patient',
  'Curious',
  'Wakeful',
  'Gentle',
  'Restless',
  'Steady',
  'Wandering',
  'Candid',
  'Merry',
];
const CREATURES = [
  'Heron',
  'Moth',
  'Otter',
  'Wren',
  'Badger',
  'Hare',
  'Owl',
  'Newt',
  'Fox',
  'Swift',
  'Marten',
];

/** A name for a guest who gave none, such as "Patient Heron 42". */
export function guestName(playerId: string): string {
  const [mood = 0, creature = 0, number = 0] = Buffer.from(playerId.slice(0, 6), 'hex');
  return `${MOODS[mood % MOODS.length]} ${CREATURES[creature % CREATURES.length]} ${10 + (number % 90)}`;
}
