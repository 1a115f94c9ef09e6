name: Verify delivery
description: Proves that a commit reached a branch, whether merged, squashed or rebased.
inputs:
  commit:
    description: The reviewed commit. Give the full hash if the checkout may lack it.
    required: true
  target:
    description: The branch that it must have reached. The action fetches it from origin.
    required: true
outputs:
  outcome:
    description: "`pass`, `refuse`, `escalate` or `wait`. The step fails unless it is `pass`."
  reason:
    description: What happened and what to do next. Empty on a pass.
runs:
  using: node24
  main: ../../dist/actions/verify-delivery.js
