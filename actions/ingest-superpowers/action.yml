name: Ingest a spec and plan
description: Reads the spec and plan that a maintainer's label approved on an issue, and writes them to files.
inputs:
  issue:
    description: The issue's number. By default that of the event.
    required: false
  label:
    description: The label that approves it. By default that of the event, or else ai-planned.
    required: false
  token:
    description: A token that may read contents and issues.
    default: ${{ github.token }}
outputs:
  outcome:
    description: "`pass`, `wait` if the text was edited after the label, or `escalate`."
  reason:
    description: What happened and what to do next. Empty on a pass.
  spec:
    description: The path of the spec.
  plan:
    description: The path of the plan.
runs:
  using: node24
  main: ../../dist/actions/ingest-superpowers.js
