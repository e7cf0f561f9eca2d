import type { Figures, Power } from '../../decision.ts';
import type { Grade } from '../grade.ts';

/** One statistic of a sample without gaps, held against a line. */
export interface Gauge {
  /**
   * The grade without these positions. With `refill`, each stays with the sample's fill in place
   * of its values. At least one position always remains.
   */
  grade(removed: readonly number[], refill: boolean): Grade;
  /** The grade that removing up to `count` positions provably keeps. */
  settled(count: number): Grade | undefined;
  /** A few positions, if removing any one other provably keeps the grade. */
  suspects?(): readonly number[] | undefined;
  figures(): Figures & { readonly power?: Power };
  /**
   * How many of the greatest margins are worth removing to end a pass, and whether no other
   * choice of pairs could do it with fewer.
   */
  leverage(): { readonly positions: number; readonly exact: boolean };
}
