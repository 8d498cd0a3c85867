import { Gauge, Histogram, Counter, Registry } from 'prom-client';
import { within } from '../within';

const READ_LIMIT_MS = 2000;

/** One series of a gauge: its value, and its labels other than `service`. */
type Reading = readonly [value: number, labels?: Record<string, string>];
type Reader = () => Promise<readonly Reading[]> | readonly Reading[];

interface Definition {
  readonly name: string;
  readonly help: string;
  readonly labelNames?: readonly string[];
}

/** A process's Prometheus metrics. In solo mode the services share each one, apart by the label `service`. */
export class Metrics {
  readonly registry = new Registry();
  private readonly readers = new Map<string, Map<string, Reader>>();

  counter(definition: Definition): Counter {
    return this.find<Counter>(definition) ?? new Counter(this.configure(definition));
  }

  histogram(definition: Definition & { readonly buckets: number[] }): Histogram {
    return (
      this.find<Histogram>(definition) ?? new Histogram({ ...definition, ...this.configure(definition) })
    );
  }

  /** Read at each scrape. One that cannot be read is left out, so that an outage does not hide the others. */
  gauge(service: string, definition: Definition, read: Reader): void {
    const readers = this.readers.get(definition.name) ?? new Map<string, Reader>();
    this.readers.set(definition.name, readers.set(service, read));
    if (this.find(definition)) return;
    new Gauge({
      ...this.configure(definition),
      async collect() {
        const all = await Promise.all(
          [...readers].map(async ([owner, reader]) => ({
            owner,
            readings: (await within(READ_LIMIT_MS, Promise.resolve(reader()))) ?? [],
          })),
        );
        this.reset();
        for (const { owner, readings } of all)
          for (const [value, labels] of readings) this.set({ service: owner, ...labels }, value);
      },
    });
  }

  private find<Kind>({ name }: Definition): Kind | undefined {
    return this.registry.getSingleMetric(name) as Kind | undefined;
  }

  private configure({
    name,
    help,
    labelNames = [],
  }: Definition): Required<Definition> & { registers: Registry[] } {
    return { name, help, labelNames: ['service', ...labelNames], registers: [this.registry] };
  }
}
