name: Lint slices
description: Reads a plan, checks how it is cut, and annotates the plan file. Needs only a checkout.
inputs:
  plan:
    description: Path of the plan, a Markdown file.
    required: true
  spec:
    description: Path of the spec, whose scenarios are then listed too.
    required: false
outputs:
  outcome:
    description: "`pass`, `refuse` if the plan has an error, or `escalate` if it cannot be read."
  reason:
    description: What is wrong and what to do next. Empty on a pass.
runs:
  using: node24
  main: ../../dist/actions/lint-slices.js
