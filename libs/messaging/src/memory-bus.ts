import { Bus, fitsMessage, type Listener, type Stop } from './bus';

interface Subscription {
  readonly listener: Listener;
  readonly queue?: string;
}

type Handler = (text: string) => Promise<void>;

/** The bus of solo mode. It stores nothing: an event stays in its outbox until every consumer is done. */
export class MemoryBus extends Bus {
  readonly connected = true;
  private readonly subscriptions = new Map<string, Set<Subscription>>();
  private readonly consumers = new Map<string, Map<string, Handler>>();
  private readonly handling = new Map<string, number>();

  publish(subject: string, text: string, replyTo?: string): void {
    if (!fitsMessage(text)) return;
    queueMicrotask(() => {
      const listeners = this.listenersOf(subject);
      if (listeners.length === 0 && replyTo) this.publish(replyTo, '');
      for (const listener of listeners) listener(text, subject, replyTo);
    });
  }

  subscribe(subject: string, listener: Listener, queue?: string): Stop {
    const subscription = { listener, queue };
    const ofSubject = this.subscriptions.get(subject) ?? new Set();
    this.subscriptions.set(subject, ofSubject.add(subscription));
    return () => {
      if (ofSubject.delete(subscription) && ofSubject.size === 0) this.subscriptions.delete(subject);
    };
  }

  async flush(): Promise<void> {}

  async publishDurably(type: string, text: string): Promise<void> {
    const handlers = [...(this.consumers.get(type)?.values() ?? [])];
    await Promise.all(handlers.map((handle) => handle(text)));
  }

  async consume(service: string, type: string, handle: Handler): Promise<Stop> {
    const ofType = this.consumers.get(type) ?? new Map<string, Handler>();
    const count = (change: number): unknown =>
      this.handling.set(service, (this.handling.get(service) ?? 0) + change);
    const counted: Handler = (text) => {
      count(1);
      return handle(text).finally(() => count(-1));
    };
    this.consumers.set(type, ofType.set(service, counted));
    // A stopped consumer is still owed its events, so it must go on refusing them.
    return () => ofType.set(service, () => Promise.reject(new Error(`${service} has stopped.`)));
  }

  async audiences(): Promise<Map<string, string>> {
    return new Map([...this.consumers].map(([type, services]) => [type, [...services.keys()].sort().join()]));
  }

  async lag(service: string): Promise<number> {
    return this.handling.get(service) ?? 0;
  }

  async close(): Promise<void> {
    this.subscriptions.clear();
  }

  private listenersOf(subject: string): Listener[] {
    const patterns = [subject, subject.replace(/[^.]*$/, '*')];
    const matching = patterns.flatMap((pattern) => [...(this.subscriptions.get(pattern) ?? [])]);
    return matching
      .filter((one) => !one.queue || one === matching.find(({ queue }) => queue === one.queue))
      .map(({ listener }) => listener);
  }
}
