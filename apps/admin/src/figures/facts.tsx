import type { ReactNode } from 'react';
import styles from './facts.module.css';

export const Facts = ({ facts }: { facts: Readonly<Record<string, string>> }): ReactNode => (
  <dl className={styles.facts}>
    {Object.entries(facts).map(([name, fact]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>
          <bdi>{fact}</bdi>
        </dd>
      </div>
    ))}
  </dl>
);
