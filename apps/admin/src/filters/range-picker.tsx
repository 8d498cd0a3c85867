import { MAX_REPORT_DAYS } from '@parlor/contracts';
import { Select, TextField } from '@parlor/ui';
import { type ReactNode, useState } from 'react';
import styles from './controls.module.css';
import { type DayRange, daysIn, daysUpTo, isDay } from './day-range';
import { useFilters } from './use-filters';

/** Holds what is half typed, which the address must not. */
function DayField({ label, end, day }: { label: string; end: keyof DayRange; day: string }): ReactNode {
  const filters = useFilters();
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      type="date"
      label={label}
      value={typed ?? day}
      onBlur={() => setTyped(null)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (isDay(value)) filters.set({ [end]: value });
      }}
    />
  );
}

interface RangePickerProps {
  readonly range: DayRange;
  readonly today: string;
  readonly firstDay: string | null;
}

export function RangePicker({ range, today, firstDay }: RangePickerProps): ReactNode {
  const filters = useFilters();
  const presets = new Map([1, 7, 30, 90].map((days) => [days, days === 1 ? 'Today' : `Last ${days} days`]));
  const age = firstDay ? daysIn({ from: firstDay, to: today }) : 0;
  if (age > 0 && age <= MAX_REPORT_DAYS && !presets.has(age)) presets.set(age, 'All time');
  const chosen = range.to === today && presets.has(daysIn(range)) ? daysIn(range) : '';
  return (
    <>
      <div className={styles.days}>
        <DayField label="From (UTC)" end="from" day={range.from} />
        <DayField label="To (UTC)" end="to" day={range.to} />
      </div>
      <Select
        label="Range"
        value={chosen}
        onChange={(event) => filters.set({ ...daysUpTo(today, Number(event.target.value)) })}
      >
        {[...presets].map(([days, label]) => (
          <option key={days} value={days}>
            {label}
          </option>
        ))}
        <option value="" disabled>
          Custom
        </option>
      </Select>
    </>
  );
}
