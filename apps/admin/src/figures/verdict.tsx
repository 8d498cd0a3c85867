import { classNames } from '@parlor/ui';
import { CircleCheck, CircleDashed, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Definition, DefinitionButton } from './definitions';
import { Section } from './figure';
import styles from './verdict.module.css';

const ICONS = { good: CircleCheck, warning: TriangleAlert, bad: OctagonAlert, unknown: CircleDashed };

interface VerdictProps {
  readonly question: string;
  readonly tone: keyof typeof ICONS;
  readonly answer: string;
  /** What the answer rests on. */
  readonly basis?: string;
  readonly findings?: readonly string[];
  readonly shownFindings?: number;
  readonly means?: readonly Definition[];
  readonly children?: ReactNode;
}

export function Verdict({
  question,
  tone,
  answer,
  basis,
  findings = [],
  shownFindings = 3,
  means,
  children,
}: VerdictProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <Section title={question} tools={means && <DefinitionButton of={question} means={means} />}>
      <p className={classNames(styles.answer, styles[tone])}>
        <Icon size={24} aria-hidden /> {answer}
      </p>
      {findings.length > 0 && (
        <ul className={styles.findings}>
          {findings.slice(0, shownFindings).map((finding) => (
            <li key={finding}>{finding}</li>
          ))}
          {findings.length > shownFindings && <li>And {findings.length - shownFindings} more.</li>}
        </ul>
      )}
      {basis && <p className={styles.basis}>{basis}</p>}
      {children && <div className={styles.onward}>{children}</div>}
    </Section>
  );
}
