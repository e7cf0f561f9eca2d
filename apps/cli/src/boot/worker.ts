import { load } from './load.ts';

module.exports = load('judge', false).default;
