name: Slicegate open job
description: Ingests and lints a labelled issue, carries out commands, proves delivery, and leases the next round to this run.
inputs:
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
outputs:
  ticket:
    description: "Names the round that is leased to this run. Empty if there is none."
    value: ${{ steps.driver.outputs.ticket }}
  build:
    description: "The name of the secret that the build job needs, or `command`. Empty if the round has no build."
    value: ${{ steps.driver.outputs.build }}
  prove:
    description: "`true` if the round runs the suite."
    value: ${{ steps.driver.outputs.prove }}
  review:
    description: "The name of the secret that the review job needs, or `command`. Empty if the round has no review."
    value: ${{ steps.driver.outputs.review }}
  setup:
    description: "`true` if the base holds `.github/actions/slicegate-setup`, and the round needs it."
    value: ${{ steps.driver.outputs.setup }}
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
        keys: ${{ inputs.keys }}
        token: ${{ inputs.token }}
        app-token: ${{ steps.app.outputs.token }}
        app-outcome: ${{ steps.app.outcome }}
