import { ACTION_VERSION, type Action, type Intent } from './action.ts';
import type { State } from './state.ts';
import { isoTime } from './time.ts';

/** The action to sign for this intent, under the roster in force. */
export function draft(state: State, intent: Intent, now: number): Action {
  return { apiVersion: ACTION_VERSION, roster: state.roster.digest, time: isoTime(now), ...intent };
}
