import type { AccessTo, CheckedRequest, ReplyOf, RouteName } from '@sixfold/api';
import type { Encoded } from './replies';

/** The sender of a request that came with a good token. */
export interface Player {
  readonly id: number;
  readonly publicId: string;
  readonly name: string;
  readonly tokenHash: string;
}

interface PlayerUnder {
  anyone: undefined;
  either: Player | undefined;
  player: Player;
}

type Handler<Name extends RouteName> = (
  request: CheckedRequest<Name> & { player: PlayerUnder[AccessTo<Name>]; address: string },
) => Promise<ReplyOf<Name> extends undefined ? unknown : ReplyOf<Name> | Encoded>;

/** What answers some of `ROUTES`, or all of them. */
export type Handlers<Names extends RouteName = RouteName> = {
  readonly [Name in Names]: Handler<Name>;
};
