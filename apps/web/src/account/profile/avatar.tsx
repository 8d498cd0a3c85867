import type { Avatar as Chosen } from '@parlor/contracts';
import {
  Anchor,
  Bird,
  BookOpen,
  Compass,
  Feather,
  Flame,
  Hourglass,
  KeyRound,
  Leaf,
  Moon,
  Mountain,
} from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = {
  feather: Feather,
  moon: Moon,
  key: KeyRound,
  flame: Flame,
  leaf: Leaf,
  compass: Compass,
  anchor: Anchor,
  bird: Bird,
  book: BookOpen,
  hourglass: Hourglass,
  mountain: Mountain,
};

export const AVATAR_FILLS: Record<Chosen['colour'], string> = {
  amber: '#96601a',
  rose: '#a63d52',
  plum: '#74408f',
  indigo: '#3c4fa3',
  teal: '#1c7078',
  moss: '#4a7030',
};

/** A rosette: the id chooses the number, length and width of its petals, and what lies between them. */
function Sigil({ playerId }: { playerId: string }): ReactNode {
  const pick = (digit: number, choices: number): number => parseInt(playerId.charAt(digit), 16) % choices;
  const petals = 4 + pick(0, 5);
  const [tip, belly, waist, heart] = [
    32 + 2 * pick(1, 4),
    6 + 2 * pick(2, 4),
    16 + 3 * pick(3, 4),
    4 + pick(4, 4),
  ];
  return (
    <g
      transform="translate(50 50)"
      fill="none"
      stroke="currentColor"
      strokeWidth={2.4}
      strokeLinejoin="round"
    >
      <circle r={heart} fill={pick(5, 2) ? 'currentColor' : 'none'} />
      {Array.from({ length: petals }, (_, petal) => (
        <g key={petal} transform={`rotate(${180 + (360 * petal) / petals})`}>
          <path
            d={`M0 ${heart + 4}Q${belly * 1.4} ${waist} 0 ${tip}Q${-belly * 1.4} ${waist} 0 ${heart + 4}Z`}
            fill="currentColor"
            fillOpacity={0.3 * pick(6, 3)}
          />
          <circle
            transform={`rotate(${180 / petals})`}
            cy={28 + 3 * pick(7, 3)}
            r={2.2}
            fill="currentColor"
            stroke="none"
          />
        </g>
      ))}
    </g>
  );
}

export function Avatar({
  playerId,
  avatar,
  size,
}: {
  playerId: string;
  avatar: Chosen;
  size: number;
}): ReactNode {
  const Icon = avatar.emblem === 'sigil' ? undefined : ICONS[avatar.emblem];
  return (
    <svg viewBox="0 0 100 100" width={size} height={size} color="var(--paper)" aria-hidden>
      <circle cx={50} cy={50} r={50} fill={AVATAR_FILLS[avatar.colour]} />
      <circle cx={50} cy={50} r={45} fill="none" stroke="currentColor" strokeOpacity={0.35} />
      {Icon ? <Icon x={24} y={24} size={52} strokeWidth={1.5} /> : <Sigil playerId={playerId} />}
    </svg>
  );
}
