export { deleteAccount } from './delete-account';
export { NO_WRONG_GUESSES } from './guesses';
export { accountHandlers } from './handlers';
export { accountNamed, freeName, nameColumns, nameKey } from './names';
export { createPinHasher, type ScryptCost } from './pin-hash';
export { checkOf, knownSecret, secretFile, settleSecret } from './secret';
export type { AccountServices } from './services';
export { openSession, playerWith } from './sessions';
