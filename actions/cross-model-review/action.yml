name: Review the code
description: Has another model family review a round's exact commit, for the spec, for quality and for conventions.
inputs:
  ticket:
    description: The output `ticket` of the open job.
    required: true
  build:
    description: The output `receipt` of the build job. Empty where the round has no build.
    required: false
  model-key:
    description: The key of the agent that this job calls. It stays behind a loopback proxy.
    required: false
  model-keys:
    description: In place of `model-key`, a line `NAME=key` for each secret. The job takes that of its role's agent.
    required: false
  token:
    description: A token that may read the contents. It must not be able to write.
    default: ${{ github.token }}
outputs:
  outcome:
    description: "`pass` if the reviewer approves or the round has no such review, `refuse`, `escalate` or `wait`."
  reason:
    description: What happened and what to do next. Empty on a pass.
  receipt:
    description: The id and digest of the artifact that holds the result, for the close job.
runs:
  using: node24
  main: ../../dist/actions/cross-model-review.js
