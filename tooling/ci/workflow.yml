# Copy to .github/workflows/gate.yml, and replace OWNER and COMMIT.
name: Gate

on: pull_request

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      # Your own evaluation runs here, and writes results/candidate.jsonl.
      - id: gate
        uses: OWNER/gate/tooling/ci@COMMIT
        with:
          incumbent: results/incumbent.jsonl
          candidate: results/candidate.jsonl
      - if: ${{ !cancelled() && steps.gate.outputs.reports }}
        uses: actions/upload-artifact@v4
        with:
          name: gate-report
          path: ${{ steps.gate.outputs.reports }}
