export type { Round } from '@gate/shipgate';
export { type ShipOptions, ship } from './ship.ts';
