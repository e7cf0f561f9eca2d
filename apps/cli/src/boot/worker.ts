import { load } from './load.ts';

module.exports = load(false).runTask;
