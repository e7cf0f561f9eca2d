import type { Source } from '../reader.ts';
import { CASE_NAMES, folded } from '../rows/names.ts';
import { RESULTS_FILE, SAMPLES_FILE } from './lm-eval/files.ts';
import { rowKeys, topKeys } from './shared/outline.ts';
import { repositoryOf } from './swe-bench/instance.ts';

// These run on every candidate of a sweep, so each turns plain rows away on its first few bytes.

const XML_PROLOGUE = /^(?:\s|<\?.*?\?>|<!--.*?-->)*/s;
const TREC_LINE =
  /^\s*(?:runid[ \t]+all\b|(?:num_\w+|(?:gm_)?map|Rprec|bpref|recip_rank|iprec_at|P|recall|ndcg|infAP|success|set|relative_P|11pt_avg|rbp|utility)(?:_[\w.=,]+)?[ \t]+\S+[ \t]+-?\d[\d.]*[ \t]*(?:[\r\n]|$))/;
const SWE_BENCH_LISTS = ['resolved_ids', 'completed_ids', 'resolved', 'no_generation', 'no_logs'];
/** Columns that make a table the user's own, whatever else it has. */
const ROW_COLUMNS = [
  ...CASE_NAMES.filter((name) => name !== 'question'),
  'repeat',
  'arm',
  'group',
  'groups',
  'error',
  'valid',
];

export function isPromptfoo(source: Source): boolean {
  const keys = rowKeys(source);
  const { head } = source;
  if (topKeys(source).get('results') === '{')
    return keys.has('evalId') || /"(?:promptIdx|testPassCount)"/.test(head);
  if (keys.has('case')) return false;
  if (keys.has('promptIdx')) return keys.has('namedScores');
  // A long grading or prompt can push the rest of the row out of the head.
  if (keys.size > 0) return keys.has('gradingResult') && !head.includes('\n');
  return top(source).includes('] ') && /\bNamed.Scores\b/i.test(head) && /\bStatus\b/i.test(head);
}

export function isInspect(source: Source): boolean {
  const { head } = source;
  if (head.startsWith('PK\x03\x04')) return /_journal\/|header\.json|_epoch_\d+\.json/.test(head);
  return (
    topKeys(source).get('eval') === '{' && !namesCase(source) && /"dataset"\s*:\s*\{/.test(head)
  );
}

export function isLmEval(source: Source): boolean {
  if (source.isFolder)
    return source.list().some((name) => SAMPLES_FILE.test(name) || RESULTS_FILE.test(name));
  if (topKeys(source).get('results') === '{')
    return /"(?:n-samples|group_subtasks|\w+_stderr,[\w-]+)"/.test(source.head);
  const keys = rowKeys(source);
  if (!keys.has('doc_id') || keys.get('doc') !== '{' || namesCase(source)) return false;
  // A long document can push the responses out of the head.
  return keys.has('filtered_resps') || !source.head.includes('\n');
}

export function isDeepEval(source: Source): boolean {
  const keys = topKeys(source);
  return keys.get('testRunData') === '{' || (keys.get('testCases') === '[' && !namesCase(source));
}

export function isHyperfine(source: Source): boolean {
  const keys = topKeys(source);
  return (
    keys.get('results') === '[' &&
    !namesCase(source) &&
    /"(?:times|stddev)"\s*:/.test(source.head) &&
    source.head.includes('"command"')
  );
}

export function isSweBenchList(source: Source): boolean {
  const keys = topKeys(source);
  return !namesCase(source) && SWE_BENCH_LISTS.some((key) => keys.get(key) === '[');
}

/** Rows keyed by instance, or any ids mapped to booleans. */
export function isSweBenchMap(source: Source): boolean {
  const keys = [...topKeys(source)];
  if (keys.length === 0) return false;
  if (repositoryOf(keys[0]![0]).length > 0) return true;
  return keys.every(([, opening]) => 'tfn'.includes(opening));
}

export function isJunit(source: Source): boolean {
  const { head } = source;
  return (
    /^\s*</.test(head) &&
    /^<(?:!DOCTYPE\s+)?testsuites?[\s/>[]/.test(head.replace(XML_PROLOGUE, ''))
  );
}

export function isTrecEval(source: Source): boolean {
  return TREC_LINE.test(top(source));
}

export function isRagas(source: Source): boolean {
  const start = top(source);
  if (!/user.input|contexts/i.test(start) || /^\s*[[{]/.test(start)) return false;
  return start.split(/[\r\n]+/, 8).some((line) => {
    const columns = line
      .replaceAll('"', '')
      .split(/[,;\t|]/)
      .map(folded);
    const has = (...names: string[]): boolean => names.some((name) => columns.includes(name));
    if (has(...ROW_COLUMNS)) return false;
    const hasContexts = has('retrieved_contexts', 'contexts');
    return has('user_input')
      ? hasContexts || has('response', 'reference')
      : has('question') && hasContexts;
  });
}

export function isRagoptRun(source: Source): boolean {
  if (!source.isFolder) return false;
  const names = source.list();
  return ['manifest.json', 'config.json'].some(
    (name) => names.includes(name) && /"ragopt-(?:eval-)?run\//.test(source.open(name).head),
  );
}

/** Whether the file opens with a row that says which case it is. */
function namesCase(source: Source): boolean {
  const keys = rowKeys(source);
  return CASE_NAMES.some((name) => keys.has(name));
}

function top({ head }: Source): string {
  return head.slice(0, 2048);
}
