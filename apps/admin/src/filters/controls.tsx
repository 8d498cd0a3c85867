import { Button, Select, TextField } from '@parlor/ui';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './controls.module.css';
import { useFilters } from './use-filters';

export const FilterBar = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.bar}>{children}</div>
);

interface ChoiceProps {
  readonly name: string;
  readonly label: string;
  readonly value: string | number;
  readonly options: readonly (readonly [value: string | number, label: string])[];
}

export function Choice({ name, label, value, options }: ChoiceProps): ReactNode {
  const filters = useFilters();
  return (
    <Select label={label} value={value} onChange={(event) => filters.set({ [name]: event.target.value })}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </Select>
  );
}

interface SearchProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value?: string;
  readonly maxLength?: number;
  readonly onSearch: (text: string) => void;
}

export function SearchForm({ value = '', onSearch, ...field }: SearchProps): ReactNode {
  return (
    <form
      role="search"
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(String(new FormData(event.currentTarget).get('q')).trim());
      }}
    >
      <TextField
        key={value}
        name="q"
        type="search"
        defaultValue={value}
        placeholder={field.hideLabel ? field.label : undefined}
        {...field}
      />
      <Button type="submit" icon={Search}>
        Find
      </Button>
    </form>
  );
}
