#!/usr/bin/env node
const args = process.argv.slice(2);
// Only a run that judges has compiled what later runs will need.
require('../dist/load.js').load('main', ['check', 'sweep'].includes(args[0])).main(args);
