name: Slicegate check

on:
  pull_request:
    types: [opened, reopened, synchronize, edited]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:

permissions: {}

jobs:
  slicegate:
    uses: OWNER/REPO/.github/workflows/check.yml@REF
    permissions:
      contents: read
      pull-requests: read # for the description and the approvals
