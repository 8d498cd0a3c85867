import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { classNames } from '../class-names';
import styles from './fields.module.css';

interface Labels {
  readonly label: string;
  /** Keeps the label for screen readers alone. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: string | null;
  readonly className?: string;
}

function Field<Control>({
  props: { label, hideLabel, hint, error, className, ...control },
  children,
}: {
  props: Labels & Control;
  children: (attributes: object) => ReactNode;
}): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({
        ...control,
        id,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          className={error ? styles.error : styles.hint}
          role={error ? 'alert' : undefined}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField(props: Labels & ComponentProps<'input'>): ReactNode {
  return <Field props={props}>{(attributes) => <input {...attributes} />}</Field>;
}

export function TextArea(props: Labels & ComponentProps<'textarea'>): ReactNode {
  return <Field props={props}>{(attributes) => <textarea rows={3} {...attributes} />}</Field>;
}

/** Takes `<option>` children. */
export function Select(props: Labels & ComponentProps<'select'>): ReactNode {
  return (
    <Field props={props}>
      {(attributes) => (
        <div className={styles.select}>
          <select {...attributes} />
          <ChevronDown size={16} aria-hidden />
        </div>
      )}
    </Field>
  );
}

interface SwitchProps {
  readonly label: ReactNode;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps): ReactNode {
  return (
    <label className={styles.switch}>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}
