name: Slicegate close job
description: Applies every floor to what the other jobs left, seals the result, shows it, and starts the next run.
inputs:
  ticket:
    description: The output `ticket` of the open job.
    required: true
  build:
    description: The output `receipt` of the build job.
    required: false
  prove:
    description: The output `receipt` of the prove job.
    required: false
  review:
    description: The output `receipt` of the review job.
    required: false
  keys:
    description: The names of the agents' secrets that are set, to choose agents from. Never the keys themselves.
    required: false
  token:
    description: A token that may write actions, contents, issues, pull requests and statuses.
    default: ${{ github.token }}
  app-client-id:
    description: The client id of a GitHub App. Its pushes and pull requests start the project's own CI.
    required: false
  app-private-key:
    description: The App's private key.
    required: false
  app-repositories:
    description: The names of other repositories of this owner that issues may target, with commas between.
    required: false
runs:
  using: composite
  steps:
    - id: app
      if: inputs.app-client-id != ''
      uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
      continue-on-error: true
      with:
        client-id: ${{ inputs.app-client-id }}
        private-key: ${{ inputs.app-private-key }}
        repositories: ${{ inputs.app-repositories && format('{0},{1}', github.event.repository.name, inputs.app-repositories) }}
        permission-contents: write
        permission-pull-requests: write
        permission-statuses: write
    - id: driver
      uses: $/actions/driver
      with:
        ticket: ${{ inputs.ticket }}
        build: ${{ inputs.build }}
        prove: ${{ inputs.prove }}
        review: ${{ inputs.review }}
        keys: ${{ inputs.keys }}
        token: ${{ inputs.token }}
        app-token: ${{ steps.app.outputs.token }}
        app-outcome: ${{ steps.app.outcome }}
