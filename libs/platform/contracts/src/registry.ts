import * as api from './api';
import type { RoutedEndpoint, ServiceName } from './endpoint';
import type { PublishedEvent } from './published-event';

const exportsWith = <Kind>(key: keyof Kind & string): Kind[] =>
  Object.values<unknown>(api).filter((value): value is Kind => Object.hasOwn(Object(value), key));

/** Exporting an endpoint with an `http` route from `api.ts` is what puts it on the gateway. */
export const routedEndpoints = (): RoutedEndpoint[] => exportsWith<RoutedEndpoint>('http');

export const publishedEventsOf = (service: ServiceName): PublishedEvent[] =>
  exportsWith<PublishedEvent>('source').filter(({ source }) => source === service);
