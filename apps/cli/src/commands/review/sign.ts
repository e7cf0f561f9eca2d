import { spawnSync } from 'node:child_process';
import { accessSync } from 'node:fs';
import { type Action, messageOf, NAMESPACE, type Signed } from '@gate/authority';
import { GateError } from '@gate/canon';
import { unreadable } from '../../read-file.ts';

/** Has `ssh-keygen` sign, so that Gate never reads a private key. It may ask for a passphrase. */
export function sign(action: Action, key: string): Signed {
  try {
    accessSync(key);
  } catch (error) {
    throw unreadable(error, key);
  }
  const args = ['-q', '-Y', 'sign', '-n', NAMESPACE, '-f', key];
  const { status, stdout, error } = spawnSync('ssh-keygen', args, {
    input: messageOf(action),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  if (status === 0) return { action, signature: stdout.toString() };
  const [cause, remedy] =
    (error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT'
      ? ['`ssh-keygen` is not on the PATH', 'install OpenSSH 8.2 or later']
      : ['`ssh-keygen` did not sign', 'give a private key, or add this one to your agent'];
  throw new GateError({ code: 'cannot-sign', cause, remedy, at: { file: key } });
}
