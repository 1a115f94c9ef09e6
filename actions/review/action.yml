name: Slicegate review job
description: Has the reviewer read a throwaway copy of the round's commit, and hands on the verdicts.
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
  receipt:
    description: The id and digest of the artifact that holds the result, for the close job.
    value: ${{ steps.tests.outputs.receipt }} ${{ steps.code.outputs.receipt }}
runs:
  using: composite
  steps:
    # A refusal is an ordinary result, and the close job is the judge of it.
    - id: tests
      uses: $/actions/tdd-review
      continue-on-error: true
      with:
        ticket: ${{ inputs.ticket }}
        build: ${{ inputs.build }}
        model-key: ${{ inputs.model-key }}
        model-keys: ${{ inputs.model-keys }}
        token: ${{ inputs.token }}
    - id: code
      uses: $/actions/cross-model-review
      continue-on-error: true
      with:
        ticket: ${{ inputs.ticket }}
        build: ${{ inputs.build }}
        model-key: ${{ inputs.model-key }}
        model-keys: ${{ inputs.model-keys }}
        token: ${{ inputs.token }}
