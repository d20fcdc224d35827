export { OperatorError } from './operator-error';
export { startServer } from './server';
export { readSettings, type Settings } from './settings';
