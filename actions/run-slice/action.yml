name: Run a slice
description: Has the agent build a round's commit, or runs the project's suite on it, as an unprivileged user.
inputs:
  step:
    description: "`build`, `prove`, or `base` to put the base's files in the workspace for the set-up action."
    required: true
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
    description: A token that may read the contents, and actions for the saved install. It must not be able to write.
    default: ${{ github.token }}
outputs:
  outcome:
    description: "`pass` if the step did its work. Only the close job's floors accept a commit."
  reason:
    description: What happened and what to do next. Empty on a pass.
  receipt:
    description: The id and digest of the artifact that holds the result, for the close job.
  commit:
    description: From `build`, the commit to prove and review. Empty if there is none.
runs:
  using: node24
  main: ../../dist/actions/run-slice.js
