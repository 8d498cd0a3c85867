import { Button, capitalised, classNames, Select, TextField } from '@parlor/ui';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { NavigationType, useNavigationType, useSearchParams } from 'react-router';
import styles from './browse.module.css';
import { chosen, FILTERS, SORTS } from './filters';

export function FilterBar(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const [search, navigation] = [query.get('q') ?? '', useNavigationType()];
  // The address lags behind the keys, so the box follows it only when something else changed it.
  const [typed, setTyped] = useState(search);
  useEffect(() => {
    if (navigation !== NavigationType.Replace) setTyped(search);
  }, [search, navigation]);
  const [open, setOpen] = useState(false);
  const inUse = Object.entries(FILTERS).filter(([name, { values }]) => chosen(query, name, values)).length;

  function set(name: string, value: string): void {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setQuery(next, { replace: true, preventScrollReset: true });
  }

  return (
    <div role="search" className={styles.bar}>
      <TextField
        type="search"
        label="Search the cards"
        hideLabel
        placeholder="Search every word"
        maxLength={100}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          set('q', target.value);
        }}
      />
      <Button
        icon={SlidersHorizontal}
        className={styles.toggle}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        Filters{inUse > 0 && ` (${inUse})`}
      </Button>
      <div className={classNames(styles.filters, open && styles.open)}>
        {Object.entries(FILTERS).map(([name, { label, all, values }]) => (
          <Select
            key={name}
            label={label}
            hideLabel
            value={chosen(query, name, values)}
            onChange={({ target }) => set(name, target.value)}
          >
            <option value="">{all}</option>
            {values.map((value) => (
              <option key={value} value={value}>
                {name === 'cost' ? `Costs ${value}` : capitalised(value)}
              </option>
            ))}
          </Select>
        ))}
        <Select
          label="Order"
          hideLabel
          value={chosen(query, 'sort', Object.keys(SORTS)) || 'page'}
          onChange={({ target }) => set('sort', target.value)}
        >
          {Object.keys(SORTS).map((sort) => (
            <option key={sort} value={sort}>
              By {sort}
            </option>
          ))}
        </Select>
      </div>
    </div>
  );
}
