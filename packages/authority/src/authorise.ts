import { type Digest, isGateError } from '@gate/canon';
import type { TreeHead } from '@gate/ledger';
import { type ReviewStatus, reviewStatus } from './review/status.ts';
import type { Roster } from './roster.ts';
import { idOf } from './signed.ts';
import type { State } from './state.ts';
import { readBundle } from './store/bundle.ts';
import { readState } from './store/read.ts';
import { withSoundLedger } from './store/sound.ts';

declare class Brand {
  private readonly brand: never;
}

/** People's permission to deploy one subject. Only {@link authorise} makes one. */
export type Application = Brand & {
  readonly subject: Digest;
  readonly review: string;
  readonly finality: 'HARD' | 'ABSOLUTE';
  readonly approvedBy: readonly string[];
  readonly decision: Digest;
  readonly policy: Digest;
  readonly roster: Digest;
  readonly expires: string;
};

/** What to verify, and against what. */
export type AuthoriseOptions = {
  readonly subject: Digest;
  /** The verifier's own. It must not come from where the ledger does. */
  readonly roster: Roster;
  /** In milliseconds since 1970. */
  readonly now: number;
} & ({ readonly ledger: string; readonly checkpoint?: TreeHead } | { readonly bundle: unknown });

/** Permission, or the reason that there is none. */
export type Authorisation =
  | { readonly authorised: true; readonly application: Application }
  | { readonly authorised: false; readonly reason: string };

const issued = new WeakSet<object>();

/**
 * Verifies the whole ledger, or a bundle, and then every signature and rule of the subject's
 * reviews. A ledger or bundle that is missing or damaged authorises nothing.
 */
export function authorise(options: AuthoriseOptions): Authorisation {
  const { subject, now } = options;
  if (!Number.isFinite(now)) throw new TypeError('`now` must be milliseconds since 1970');
  try {
    const state = trustedState(options);
    // A bundle holds other reviews only as the background to its own.
    const only = 'bundle' in options ? Object(options.bundle).review : undefined;
    const reviews = [...state.reviews.values()]
      .filter(({ id, plan }) => plan.subject === subject && id === (only ?? id))
      .map(({ id }) => reviewStatus(state, id, now));
    const approved = reviews.findLast(isFinal);
    if (approved) return { authorised: true, application: issue(approved) };
    return { authorised: false, reason: reasonFor(state, subject, reviews.at(-1)) };
  } catch (error) {
    if (isGateError(error)) return { authorised: false, reason: error.message };
    throw error;
  }
}

/** Whether {@link authorise} made this very object. A cast, a copy or a child of one is false. */
export function isApplication(value: unknown): boolean {
  return issued.has(value as object);
}

function trustedState(options: AuthoriseOptions): State {
  const { roster, subject } = options;
  if ('bundle' in options) return readBundle(options.bundle, roster);
  return withSoundLedger(options.ledger, options.checkpoint, (ledger) =>
    readState(ledger, roster, { subject }),
  );
}

type Final = ReviewStatus & Pick<Application, 'finality'>;

function isFinal(status: ReviewStatus): status is Final {
  return status.blocker === null && ['HARD', 'ABSOLUTE'].includes(status.finality);
}

function issue({ subject, id, finality, approvals, plan, roster }: Final): Application {
  const application = Object.freeze({
    subject,
    review: id,
    finality,
    approvedBy: Object.freeze([...approvals]),
    decision: plan.decision.digest as Digest,
    policy: plan.decision.policy.digest as Digest,
    roster,
    expires: plan.expires,
  }) as Application;
  issued.add(application);
  return application;
}

function reasonFor({ ignored }: State, subject: Digest, latest?: ReviewStatus): string {
  if (latest) return `review ${latest.id} is at ${latest.finality}, and ${latest.blocker}`;
  const opening = ignored.findLast(
    ({ signed: { action } }) => action.kind === 'open' && action.plan.subject === subject,
  );
  if (!opening) return 'there is no review of this subject';
  return `review ${idOf(opening.signed.digest)} does not count: ${opening.problem.cause}`;
}
