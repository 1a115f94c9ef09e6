name: Slicegate
run-name: Slicegate ${{ github.event.issue.number || inputs.issue }}

on:
  issues:
    types: [labeled, unlabeled, closed]
  issue_comment:
    types: [created]
  workflow_run:
    workflows: [Slicegate relay]
    types: [completed]
  merge_group:
  workflow_dispatch:
    inputs:
      issue:
        description: The issue to wake. Leave it empty to sweep them all.
      ticket:
        description: Leave this empty. Slicegate fills it in to start its next round.

permissions: {}

jobs:
  slicegate:
    uses: OWNER/REPO/.github/workflows/slicegate.yml@REF
    # Only the two jobs that run no agent and none of the project's code get these.
    permissions:
      actions: write
      contents: write
      issues: write
      pull-requests: write
      statuses: write
    secrets:
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
