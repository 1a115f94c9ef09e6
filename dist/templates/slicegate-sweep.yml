# Wakes Slicegate, in case an event was lost or a run died. It has a file of its own, since GitHub
# disables a whole workflow with a schedule after 60 days without activity in a public repository.
name: Slicegate sweep

on:
  schedule:
    - cron: "23 */3 * * *"

permissions: {}

jobs:
  sweep:
    runs-on: ubuntu-slim
    timeout-minutes: 5
    permissions:
      actions: write # to start the Slicegate workflow
    steps:
      - env:
          TOKEN: ${{ github.token }}
        run: |
          curl --silent --show-error --fail-with-body --retry 3 \
            --header "Authorization: Bearer $TOKEN" --json "{\"ref\": \"$GITHUB_REF\"}" \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/slicegate.yml/dispatches"
