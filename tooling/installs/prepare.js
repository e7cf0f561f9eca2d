// Builds the command when npm installs this repository from a git URL. Nothing is installed yet,
// so this file is plain JavaScript.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));

// An outer `npm install --global` or `--omit=dev` must not reach the build's own installs.
const OUTER = /^npm_config_(global|prefix|location|omit|production)$|^NODE_ENV$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)));

function pnpm(args) {
  execSync(`npx -y ${packageManager} ${args}`, { stdio: 'inherit', env: { ...env, CI: 'true' } });
}

// pnpm runs this after each install in a clone, where `pnpm build` does the building.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  pnpm('install --frozen-lockfile --ignore-scripts');
  // The command is bundled from source, so of the libraries it needs only the report's viewer.
  pnpm('--filter @gate/render exec node bundle-viewer.ts');
  pnpm('--filter @gate/cli build');
}
