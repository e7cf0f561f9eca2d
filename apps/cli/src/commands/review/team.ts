import {
  type Action,
  parseRoster,
  type Roster,
  readState,
  type State,
  type Submitted,
  submit,
} from '@gate/authority';
import type { Ledger } from '@gate/ledger';
import { parseFile } from '../../read-file.ts';
import { withLedger } from '../../with-ledger.ts';
import type { SigningFlags, TeamFlags } from './options.ts';
import { sign } from './sign.ts';

export function readRoster(file: string): Roster {
  return parseFile(file, (text) => parseRoster(text, file));
}

export function withTeam<Result>(
  flags: TeamFlags,
  access: 'read' | 'write' | 'create',
  use: (ledger: Ledger, roster: Roster) => Promise<Result>,
): Promise<Result> {
  const roster = readRoster(flags.roster);
  const options = { readOnly: access === 'read', create: access === 'create' };
  return withLedger(flags.ledger, options, (ledger) => use(ledger, roster));
}

/** Drafts, signs and records one action: on the matter `id`, or else one that starts a matter. */
export function enact(
  flags: SigningFlags,
  id: string | undefined,
  drafter: (state: State, ledger: Ledger) => Action | Promise<Action>,
): Promise<Submitted> {
  return withTeam(flags, id === undefined ? 'create' : 'write', async (ledger, roster) => {
    const action = await drafter(readState(ledger, roster, { id }), ledger);
    return submit(ledger, roster, sign(action, flags.key), Date.now());
  });
}
