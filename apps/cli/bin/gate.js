#!/usr/bin/env node
const args = process.argv.slice(2);
const [major, minor] = process.versions.node.split('.').map(Number);
// npm only warns of an old Node, which would crash with the exit code of a HOLD.
if (major < 26 || (major === 26 && minor < 10)) {
  console.error(`gate: this is Node ${process.versions.node}; install Node 26.10 or later`);
  process.exit(2);
}
// Only a run that judges has compiled what later runs will need.
require('../dist/load.js').load('main', ['check', 'sweep'].includes(args[0])).main(args);
