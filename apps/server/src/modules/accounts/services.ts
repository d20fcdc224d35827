import type { Services } from '../../platform/services';
import type { PinHasher } from './pin-hash';

export interface AccountServices extends Services {
  readonly secret: string;
  readonly pins: PinHasher;
}
