name: Slicegate build job
description: Runs the base's set-up action, then the agent and its fix loop, and hands on the commit as a bundle.
inputs:
  ticket:
    description: The output `ticket` of the open job.
    required: true
  setup:
    description: The output `setup` of the open job.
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
  receipt:
    description: The id and digest of the artifact that holds the result, for the close job.
    value: ${{ steps.build.outputs.receipt }}
  commit:
    description: The commit to prove and review. Empty if there is none.
    value: ${{ steps.build.outputs.commit }}
runs:
  using: composite
  steps:
    - if: inputs.setup == 'true'
      uses: $/actions/run-slice
      with:
        step: base
        ticket: ${{ inputs.ticket }}
        token: ${{ inputs.token }}
    - if: inputs.setup == 'true'
      uses: ./.github/actions/slicegate-setup
    # A refusal is an ordinary result, and the close job is the judge of it.
    - id: build
      uses: $/actions/run-slice
      continue-on-error: true
      with:
        step: build
        ticket: ${{ inputs.ticket }}
        model-key: ${{ inputs.model-key }}
        model-keys: ${{ inputs.model-keys }}
        token: ${{ inputs.token }}
