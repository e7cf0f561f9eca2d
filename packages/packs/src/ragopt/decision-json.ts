import { GateError } from '@gate/canon';
import type { Report } from '@gate/evidence/model';
import type { Decision } from '../decision.ts';
import type { Policy } from '../policy.ts';
import { goJson } from './go-json.ts';
import { wordingOf } from './wording.ts';

/**
 * A decision as the JSON that ragopt writes, with its messages and figures. Those are floats, for
 * display: whether a check passed is what Gate found in exact arithmetic.
 *
 * @throws GateError unless the decision was made under a ragopt policy.
 */
export function ragoptDecisionJson(
  policy: Policy | undefined,
  report: Report,
  decision: Decision,
): string {
  if (policy?.language !== 'ragopt') {
    throw new GateError({
      code: 'not-a-ragopt-policy',
      cause: "ragopt's decision format needs a policy in ragopt's format",
      remedy: 'name one with -p, or use `--format json`',
    });
  }
  const word = wordingOf(policy, report);
  // ragopt leaves out every phase after the first that fails.
  const failedPhase = decision.checks.find(({ status }) => status !== 'pass')?.phase;
  const last = decision.checks.findLastIndex(({ phase }) => phase === (failedPhase ?? phase));
  const checks = decision.checks.slice(0, last + 1).map((check) => {
    const { phase, name, status } = check;
    const { message, values } = word(check) ?? { message: check.message };
    return { phase, name, passed: status === 'pass', message, values };
  });
  const reasons = checks.filter(({ passed }) => !passed).map(({ message }) => message);
  const document = {
    api_version: 'ragopt-gate-decision/v1',
    policy_name: policy.name,
    policy_digest: policy.digest,
    status: decision.outcome === 'PROMOTE' ? 'pass' : 'fail',
    checks,
    reasons: reasons.length > 0 ? reasons : undefined,
  };
  return `${goJson(document, '  ')}\n`;
}
