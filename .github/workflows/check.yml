# `slicegate check` on a pull request. It holds a read token and no secret, so it serves forks too.
name: Slicegate check

on:
  workflow_call:

permissions: {}

jobs:
  # It has no `if`: a skipped job counts as passed, so any review comment would turn the check green.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
      pull-requests: read # for the description and the approvals
    cache-mode: read
    # A push ends the run for the push before it. Any other run is for the current head, and must finish.
    concurrency:
      group: slicegate-check-${{ github.event.action == 'synchronize' && github.event.number || github.run_id }}
      cancel-in-progress: true
    steps:
      - id: base
        uses: $/actions/check-change
        with:
          step: base
      - if: steps.base.outputs.setup == 'true'
        uses: ./.github/actions/slicegate-setup
      - uses: $/actions/check-change
