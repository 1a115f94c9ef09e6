name: Scenario coverage
description: Proves that each scenario of a spec is carried by a test that passed.
inputs:
  spec:
    description: The path of the spec.
    required: true
  reports:
    description: Globs for the test reports, one a line. Each must match a file.
    required: true
outputs:
  outcome:
    description: "`pass`, `refuse`, `escalate` or `wait`. The step fails unless it is `pass`."
  reason:
    description: What happened and what to do next. Empty on a pass.
runs:
  using: node24
  main: ../../dist/actions/scenario-coverage.js
