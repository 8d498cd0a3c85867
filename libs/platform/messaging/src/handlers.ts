import { Catch, type RpcExceptionFilter } from '@nestjs/common';
import { EventPattern, MessagePattern } from '@nestjs/microservices';
import type { Call, Endpoint, Heard, PublishedEvent, ReplyOf } from '@parlor/contracts';
import { type Observable, throwError } from 'rxjs';
import type { Encoded } from './frames';

type Answer<E extends Endpoint> = ReplyOf<E> | Encoded<ReplyOf<E>>;

type DecoratorOf<Signature> = <Method extends Signature>(
  target: object,
  key: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void;

/** Nest's `@MessagePattern`, with the method's signature checked against the contract. */
export const Answers = <E extends Endpoint>(
  endpoint: E,
): DecoratorOf<(call: Call<E>) => Answer<E> | Promise<Answer<E>>> => MessagePattern(endpoint.name);

/** Nest's `@EventPattern`, likewise. The method must be safe to run twice for one `event.id`. */
export const Hears = <M extends PublishedEvent>(
  publishedEvent: M,
): DecoratorOf<(event: Heard<M>) => Promise<void>> => EventPattern(publishedEvent.type, { publishedEvent });

/** Nest would replace every error with "Internal server error" before the transport could judge it. */
@Catch()
export class KeepErrors implements RpcExceptionFilter {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}
