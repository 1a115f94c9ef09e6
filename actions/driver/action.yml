name: Slicegate driver
description: Reads the facts, does what is due and seals it. Without a ticket it leases a round; with one it closes that round.
inputs:
  ticket:
    description: The round to close.
    required: false
  build:
    description: The output `receipt` of the build job.
    required: false
  prove:
    description: The output `receipt` of the prove job.
    required: false
  review:
    description: The output `receipt` of the review job.
    required: false
  keys:
    description: The names of the agents' secrets that are set, to choose agents from. Never the keys themselves.
    required: false
  token:
    description: A token that may write actions, contents, issues, pull requests and statuses.
    default: ${{ github.token }}
  app-token:
    description: A GitHub App's token, to push and open pull requests with.
    required: false
  app-outcome:
    description: The outcome of the step that makes the App's token, so that a failure is told on the issue.
    required: false
outputs:
  outcome:
    description: "`pass`, or the `refuse` or `escalate` that this wake-up came to."
  reason:
    description: What happened and what to do next. Empty on a pass.
  ticket:
    description: "Names the round that is leased to this run. Empty if there is none."
  build:
    description: "The name of the secret that the build job needs, or `command`. Empty if the round has no build."
  prove:
    description: "`true` if the round runs the suite."
  review:
    description: "The name of the secret that the review job needs, or `command`. Empty if the round has no review."
  setup:
    description: "`true` if the base holds `.github/actions/slicegate-setup`, and the round needs it."
runs:
  using: node24
  main: ../../dist/actions/driver.js
