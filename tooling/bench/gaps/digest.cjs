// The least that a command could do: start Node, and read and hash its input.
for (const file of process.argv.slice(2)) {
  require('node:crypto').hash('sha256', require('node:fs').readFileSync(file));
}
