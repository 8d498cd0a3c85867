import { type ReactNode, useId } from 'react';
import { NavLink } from 'react-router';
import styles from './pills.module.css';

interface PillsProps<Value> {
  readonly label: string;
  readonly options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One choice among a few. They are radio buttons, so the arrow keys work. */
export function Pills<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: PillsProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.pills}>
      {options.map((option) => (
        <label key={option.value} className={styles.pill}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

interface TabLinksProps {
  readonly label: string;
  /** `end` keeps a tab from staying lit on the addresses below its own. */
  readonly tabs: readonly { to: string; label: ReactNode; end?: boolean }[];
}

/** The screens of one feature, each with its own address. */
export function TabLinks({ label, tabs }: TabLinksProps): ReactNode {
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map((tab) => (
        <NavLink key={tab.to} to={tab.to} end={tab.end} className={styles.tab}>
          {tab.label}
        </NavLink>
      ))}
    </nav>
  );
}
