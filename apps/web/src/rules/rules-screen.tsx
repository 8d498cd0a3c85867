import { RULESET } from '@parlor/card-rules';
import { RATING } from '@parlor/rating-rules';
import { ButtonLink, PageHeader, Panel } from '@parlor/ui';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Essentials } from './essentials';
import { finePrint } from './fine-print';
import styles from './rules.module.css';
import { ThemeTable } from './theme-table';

export default function RulesScreen(): ReactNode {
  return (
    <div className={styles.page}>
      <PageHeader
        title="The rules"
        back={{ to: '/', label: 'Play' }}
        actions={
          <ButtonLink to="/tutorial" icon={GraduationCap}>
            Tutorial
          </ButtonLink>
        }
      />
      <Panel>
        <h2 className="visually-hidden">The essentials</h2>
        <Essentials ruleset={RULESET} />
      </Panel>
      <section>
        <h2>The {RULESET.victory.themes} themes</h2>
        <ThemeTable ruleset={RULESET} />
      </section>
      {Object.entries(finePrint(RULESET, RATING)).map(([heading, rules]) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <ul className={styles.points}>
            {rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
