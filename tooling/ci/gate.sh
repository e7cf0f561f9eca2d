#!/usr/bin/env bash
# Runs Gate in the current git checkout, under the policy of the protected branch.
# It reads the GATE_* variables of docs/ci.md, and exits as Gate does.
set -euo pipefail

# Any failure before the verdict exits 2, so that it cannot pass for a HOLD.
trap 'exit 2' ERR
refuse() {
  echo "gate: $1" >&2
  exit 2
}

gate="$(cd "$(dirname "$0")/../.." && pwd)/apps/cli/bin/gate.js"
command=${GATE_COMMAND:-check}
incumbent=${GATE_INCUMBENT:-}
reports=${GATE_REPORTS:-gate-report}
ref=${GATE_BRANCH:+refs/heads/$GATE_BRANCH}

# Reports from an earlier run must not outlive a run that gives no verdict.
mkdir -p -- "$reports"
rm -f -- "$reports"/report.{json,md,xml,html}

[[ $command == check || $command == sweep ]] || refuse 'the command must be check or sweep'
[[ -n $incumbent ]] || refuse 'no incumbent was given; name its result file'
node "$gate" --version >/dev/null 2>&1 ||
  refuse 'Gate does not start; put Node 26.10 or later on the PATH, and run its build script'

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trusted="$(cd "$scratch" && pwd -P)/protected"
folder=$(git rev-parse --show-prefix)

# The whole tree is copied, so that every file that the policy extends comes from the branch too.
depth=()
if [[ $(git rev-parse --is-shallow-repository) == true ]]; then depth=(--depth=1); fi
git fetch --quiet --no-tags ${depth[@]+"${depth[@]}"} origin "${ref:-HEAD}" ||
  refuse 'the protected branch could not be fetched; check its name and the credentials of the checkout'
commit=$(git rev-parse 'FETCH_HEAD^{commit}')
mkdir "$trusted"
GIT_INDEX_FILE="$scratch/index" git -C "$trusted" --git-dir="$(git rev-parse --absolute-git-dir)" \
  --work-tree=. -c core.sparseCheckout=false read-tree --reset -u "$commit"
echo "gate: using the policy of commit $commit" >&2

is_protected() {
  [[ -e $trusted/$folder$1 && $(realpath "$trusted/$folder$1") == "$trusted"/* ]]
}

policy=${GATE_POLICY:-gate.yaml}
is_protected "$policy" || refuse "$policy is not on the protected branch; merge it there first"
options=(--policy "$trusted/$folder$policy")
if [[ -n ${GATE_SCHEDULE:-} ]]; then
  is_protected "$GATE_SCHEDULE" ||
    refuse "$GATE_SCHEDULE is not on the protected branch; merge it there first"
  options+=(--schedule "$trusted/$folder$GATE_SCHEDULE")
fi
for extension in json md xml html; do options+=(--write "$reports/report.$extension"); done

candidates=()
while IFS= read -r path; do
  if [[ -n $path ]]; then candidates+=("$path"); fi
done <<<"${GATE_CANDIDATE:-}"
[[ ${#candidates[@]} -gt 0 ]] || refuse 'no candidate was given; name its result file'

# Lowering a committed baseline would loosen the gate as surely as editing the policy.
# An unchanged file keeps its path, by which a sweep of its folder knows to skip it.
file=$incumbent
is_protected "$file" || file=${incumbent%#*}
if is_protected "$file" && ! diff -rq -- "$trusted/$folder$file" "$file" >/dev/null 2>&1; then
  echo 'gate: the incumbent differs from that of the protected branch, which is used instead' >&2
  incumbent=$trusted/$folder$incumbent
fi

status=0
node "$gate" "$command" "${options[@]}" -- "$incumbent" "${candidates[@]}" || status=$?
# Node also exits 1 when it cannot start, and that is no verdict.
if [[ $status == 1 && ! -f $reports/report.json ]]; then status=4; fi
exit "$status"
