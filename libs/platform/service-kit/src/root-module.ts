import { type Abstract, type DynamicModule, Module, type Type } from '@nestjs/common';

@Module({})
class ServiceRoot {}

/** A service's module, with ready-made parts that any of its providers can inject by class. */
export function withParts(module: Type, parts: [token: Abstract<unknown>, part: unknown][]): DynamicModule {
  return {
    module: ServiceRoot,
    global: true,
    imports: [module],
    providers: parts.map(([provide, useValue]) => ({ provide, useValue })),
    exports: parts.map(([token]) => token),
  };
}
