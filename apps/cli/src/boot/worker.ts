import { load } from './load.ts';

module.exports = load('task', false).runTask;
