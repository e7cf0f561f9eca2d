import { quote } from '@gate/canon';
import { closestMatch } from 'leven';

const LISTED = 12;

/** The choice that a word looks like a misspelling of, if any. */
export function nearestTo(word: string, choices: readonly string[]): string | undefined {
  const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const folded = choices.map(fold);
  const nearest = closestMatch(fold(word), folded, { maxDistance: Math.max(2, word.length / 3) });
  return nearest === undefined ? undefined : choices[folded.indexOf(nearest)];
}

/** A remedy for a word that is not among the choices: the nearest one, or else the list. */
export function didYouMean(word: string, choices: readonly string[]): string {
  const nearest = nearestTo(word, choices);
  if (nearest !== undefined) return `did you mean ${quote(nearest)}?`;
  const more = choices.length > LISTED ? ` and ${choices.length - LISTED} more` : '';
  return `use one of ${choices.slice(0, LISTED).map(quote).join(', ')}${more}`;
}
