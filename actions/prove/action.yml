name: Slicegate prove job
description: Runs the base's set-up action, then the suite in a clean checkout of the round's commit, and hands on the raw reports.
inputs:
  ticket:
    description: The output `ticket` of the open job.
    required: true
  build:
    description: The output `receipt` of the build job. Empty where the round has no build.
    required: false
  setup:
    description: The output `setup` of the open job.
    required: false
  token:
    description: A token that may read the contents, and actions for the saved install. It must not be able to write.
    default: ${{ github.token }}
outputs:
  receipt:
    description: The id and digest of the artifact that holds the result, for the close job.
    value: ${{ steps.prove.outputs.receipt }}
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
    - id: prove
      uses: $/actions/run-slice
      continue-on-error: true
      with:
        step: prove
        ticket: ${{ inputs.ticket }}
        build: ${{ inputs.build }}
        token: ${{ inputs.token }}
