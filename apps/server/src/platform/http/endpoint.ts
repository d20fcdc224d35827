import type { ErrorCode } from '@sixfold/api';
import type * as z from 'zod/mini';
import type { Player } from '../../modules/accounts/sessions';
import type { Encoded } from './replies';

interface PlayerUnder {
  /** The token, if any, is not looked at. */
  anyone: undefined;
  /** A token is not needed, but one that is sent must be good. */
  either: Player | undefined;
  player: Player;
}

export type Access = keyof PlayerUnder;

/** One route: all that is needed to check its requests, answer them and describe it in OpenAPI. */
export interface Endpoint<
  Who extends Access = Access,
  Params = unknown,
  Query = unknown,
  Body = unknown,
  Reply = unknown,
> {
  readonly name: string;
  readonly method: 'get' | 'post' | 'put' | 'delete';
  readonly path: string;
  readonly summary: string;
  readonly access: Who;
  readonly params?: z.ZodMiniType<Params>;
  readonly query?: z.ZodMiniType<Query>;
  readonly body?: z.ZodMiniType<Body>;
  readonly mostBodyBytes?: number;
  /** Sees the body before its schema does. */
  readonly screen?: (body: unknown) => void;
  /** Without one, the reply is 204. */
  readonly reply?: z.ZodMiniType<Reply>;
  readonly status?: 201;
  /** Beyond those that any route with such access and input can give. */
  readonly refusals?: readonly ErrorCode[];
  handle(request: {
    params: Params;
    query: Query;
    body: Body;
    player: PlayerUnder[Who];
    address: string;
  }): Promise<NoInfer<Reply> | Encoded>;
}

/** Types the handler from the schemas beside it. */
export function endpoint<Who extends Access, Params, Query, Body, Reply = void>(
  definition: Endpoint<Who, Params, Query, Body, Reply>,
): Endpoint {
  return definition;
}

export function successStatus({ reply, status }: Endpoint): number {
  return status ?? (reply ? 200 : 204);
}
