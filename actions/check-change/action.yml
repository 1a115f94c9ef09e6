name: Check change
description: Judges any pull request by its tests, with no plan and no model. Needs no checkout and no secret.
inputs:
  step:
    description: "`check`, or `base` to check out the base first if it has `.github/actions/slicegate-setup`."
    default: check
  token:
    description: A token that may read the contents and the pull requests. It must not be able to write.
    default: ${{ github.token }}
outputs:
  outcome:
    description: "`pass`, `refuse`, `wait` until a person approves, or `escalate` if Slicegate cannot tell."
  reason:
    description: What is wrong and what to do next. Empty on a pass.
  setup:
    description: After the step `base`, `true` if the set-up action is to run.
runs:
  using: node24
  main: ../../dist/actions/check-change.js
