import { Controller, Module } from '@nestjs/common';
import {
  type Call,
  type Heard,
  grantStarterDecks,
  playerRegistered,
  type ServiceName,
} from '@parlor/contracts';
import { type Aggregate, announce, EventStore } from '@parlor/event-store';
import { Answers, Hears } from '@parlor/messaging';
import { microservice } from '../microservice';

const counter: Aggregate<number> = { category: 'counter', initial: 0, evolve: (count) => count + 1 };
const decide = () => [{ type: 'Counted' }];
const noTables = { entities: [], migrations: [] };

export const register = { ...grantStarterDecks, service: 'accounts' as const };

/** Publishes `player.registered` for each call of `register`. */
export function toyPublisher() {
  const players: Aggregate<number> = {
    ...counter,
    announce: ({ id }) => [announce(playerRegistered, { playerId: id })],
  };

  @Controller()
  class Registrar {
    constructor(private readonly store: EventStore) {}

    @Answers(register)
    async register({ playerId }: Call<typeof register>) {
      await this.store.streams(players).execute(playerId, { decide });
      return {};
    }
  }

  @Module({ controllers: [Registrar] })
  class Root {}

  return microservice({ name: 'accounts', module: Root, aggregates: [players], ...noTables });
}

/** Counts the events of each player in its own log, after `onHeard`, which may throw. */
export function toyConsumer(name: ServiceName, onHeard: (playerId: string) => unknown) {
  @Controller()
  class Listener {
    constructor(private readonly store: EventStore) {}

    @Hears(playerRegistered)
    async count({ id, data }: Heard<typeof playerRegistered>) {
      await onHeard(data.playerId);
      await this.store.streams(counter).execute(data.playerId, { commandId: id, decide });
    }
  }

  @Module({ controllers: [Listener] })
  class Root {}

  return microservice({ name, module: Root, aggregates: [counter], ...noTables });
}
