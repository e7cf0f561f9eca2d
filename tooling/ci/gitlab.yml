# A job to extend. docs/ci.md lists its GATE_* variables.
.gate:
  image: node:26
  before_script:
    # Built outside the checkout, where the change's package settings cannot reach.
    - |
      GATE_HOME=$(mktemp -d)
      git -C "$GATE_HOME" init --quiet
      git -C "$GATE_HOME" fetch --quiet --depth=1 -- "$GATE_REPOSITORY" "$GATE_COMMIT"
      git -C "$GATE_HOME" checkout --quiet FETCH_HEAD
      (cd "$GATE_HOME" && TURBO_TELEMETRY_DISABLED=1 npx -y pnpm@12.31.0 build)
  script:
    - GATE_REPORTS=gate-report bash "$GATE_HOME/tooling/ci/gate.sh"
  artifacts:
    when: always
    expose_as: Gate report
    paths:
      - gate-report/
    reports:
      junit: gate-report/report.xml
