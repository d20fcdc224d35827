export { dailyHandlers } from './handlers';
export { dailyRow, storeDailies } from './store';
