# Does nothing but end. That wakes the Slicegate workflow of the default branch, for a fork's pull request too.
name: Slicegate relay

on:
  pull_request:
    types: [opened, reopened, synchronize, closed]
  pull_request_review:
    types: [submitted]

permissions: {}

jobs:
  relay:
    runs-on: ubuntu-slim
    timeout-minutes: 5
    steps:
      - run: "true"
