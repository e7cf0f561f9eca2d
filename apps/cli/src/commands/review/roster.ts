import { basename } from 'node:path';
import { parsePublicKey, parseRoster, quorumOf, type Roster } from '@gate/authority';
import { readPolicy, writeNewFile } from '@gate/batch';
import { terminalText } from '@gate/render';
import { type Command, Option } from 'commander';
import { collect, formatOption } from '../../options.ts';
import { print } from '../../output/print.ts';
import { fields, report } from '../../output/report.ts';
import { parseFile } from '../../read-file.ts';
import { rosterOption } from './options.ts';
import { readRoster } from './team.ts';

interface RosterFlags {
  readonly policy?: string[];
  readonly disputeWindow: string;
  readonly roster?: string;
  readonly format: string;
}

export function defineRoster(command: Command): void {
  command
    .description('Write a first roster from public keys or, given none, check and describe one.')
    .argument('[members...]', '[ID[:ROLE]=]FILE.pub; the first is an owner and the rest members')
    .option('-p, --policy <file>', 'a policy to accept (repeatable; default: gate.yaml)', collect)
    .option('--dispute-window <duration>', 'how long an approval waits for challenges', '24h')
    .addOption(rosterOption('the file to write (default: print it), or to describe'))
    .addOption(new Option('--ledger <file>').hideHelp())
    .addOption(formatOption())
    .addHelpText(
      'after',
      '\nExample:\n  gate review roster lead.pub reviewer-1.pub auditor:viewer=id_rsa.pub --roster roster.yaml',
    )
    .action(async (members: string[], flags: RosterFlags) => {
      const { roster: file, format } = flags;
      if (members.length === 0) {
        if (file === undefined) command.error('error: give public keys, or --roster to describe');
        return describe(readRoster(file), format);
      }
      const text = await rosterText(members, flags);
      const roster = parseRoster(text, 'the new roster');
      if (file === undefined)
        await (format === 'json' ? report<'roster'>(format, roster.document) : print(text));
      else {
        writeNewFile(file, text);
        console.error(`Wrote ${terminalText(file)}.`);
        await describe(roster, format);
      }
    });
}

async function rosterText(members: readonly string[], flags: RosterFlags): Promise<string> {
  const policies = await Promise.all(
    (flags.policy ?? ['gate.yaml']).map((file) => readPolicy(file)),
  );
  return [
    'apiVersion: gate.roster/v1',
    'members: # the roles are owner, admin, member and viewer',
    ...members.flatMap(memberLines),
    `disputeWindow: ${scalar(flags.disputeWindow)}`,
    'policies:',
    ...policies.map(({ digest, name }) => `  - ${digest} # ${scalar(name)}`),
    '',
  ].join('\n');
}

function memberLines(spec: string, at: number): string[] {
  const [, id, role = at === 0 ? 'owner' : 'member', file = spec] =
    /^([^:=/]+)(?::(\w+))?=(.+)$/.exec(spec) ?? [];
  return [
    `  - id: ${scalar(id ?? basename(file, '.pub'))}`,
    `    role: ${role}`,
    `    key: ${parseFile(file, parsePublicKey).text}`,
  ];
}

function scalar(text: string): string {
  return /^(?!null$)\w[\w.@-]*$/i.test(text) ? text : JSON.stringify(text);
}

function describe({ digest, document, members }: Roster, format: string): Promise<void> {
  const eligible = Math.max(0, members.filter(({ role }) => role !== 'viewer').length - 1);
  const quorum = quorumOf(eligible);
  const approval = `${quorum} of the ${eligible} who are neither its author nor viewers`;
  return report<'review-roster'>(format, { digest, ...document, eligible, quorum }, [
    `roster ${digest}`,
    ...fields([
      ...members.map(({ id, role, key }) => [role, `${id} ${key.fingerprint}`] as const),
      ...document.policies.map((policy) => ['policy', policy] as const),
      ['window', document.disputeWindow],
      ['a review', eligible > 0 ? `needs ${approval}` : 'cannot pass: add a second member'],
    ]),
  ]);
}
