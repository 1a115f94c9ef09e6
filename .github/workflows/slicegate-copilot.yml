# slicegate.yml, with Copilot paid by the job's own token. `npm run generate` writes this file.
name: Slicegate

on:
  workflow_call:
    inputs:
      labels:
        description: A JSON list of the labels that start a pipeline and do not begin with `ai-`.
        type: string
        default: "[]"
      app-client-id:
        description: The client id of a GitHub App. Its pushes and pull requests start the project's own CI.
        type: string
        default: ""
      app-repositories:
        description: The names of other repositories of this owner that issues may target, with commas between.
        type: string
        default: ""
      runs-on:
        description: The runner for agents and tests, as a label or a JSON list of labels. It must be Linux with passwordless sudo.
        type: string
        default: ubuntu-24.04
      driver-runs-on:
        description: The runner for the open and close jobs, which hold the write token.
        type: string
        default: ubuntu-slim
    secrets:
      ANTHROPIC_API_KEY:
        required: false
      CLAUDE_CODE_OAUTH_TOKEN:
        required: false
      ANTHROPIC_AUTH_TOKEN:
        required: false
      AWS_BEARER_TOKEN_BEDROCK:
        required: false
      ANTHROPIC_FOUNDRY_API_KEY:
        required: false
      OPENAI_API_KEY:
        required: false
      AZURE_OPENAI_API_KEY:
        required: false
      GEMINI_API_KEY:
        required: false
      COPILOT_GITHUB_TOKEN:
        required: false
      OPENCODE_API_KEY:
        required: false
      SLICEGATE_BUILDER_KEY:
        required: false
      SLICEGATE_REVIEWER_KEY:
        required: false
      SLICEGATE_APP_PRIVATE_KEY:
        required: false

permissions: {}

jobs:
  open:
    # Unrelated labels and comments start no job. A re-run takes a new lease, since its ticket is spent.
    if: >-
      github.event_name == 'issue_comment' && github.event.sender.type == 'User' && (startsWith(github.event.comment.body, '/slicegate') || contains(github.event.comment.body, '/slicegate ')) || github.event_name == 'issues' && github.event.action == 'closed' && contains(join(github.event.issue.labels.*.name), 'slicegate:') || github.event_name == 'issues' && (startsWith(github.event.label.name, 'ai-') || contains(fromJSON(inputs.labels), github.event.label.name)) || github.event_name != 'issues' && github.event_name != 'issue_comment' && (!github.event.inputs.ticket || github.run_attempt != '1')
    runs-on: ${{ startsWith(inputs.driver-runs-on, '[') && fromJSON(inputs.driver-runs-on) || inputs.driver-runs-on }}
    timeout-minutes: 15
    permissions:
      actions: write # to start the next run, and see how earlier ones ended
      contents: write # to push the record and the branch
      issues: write # for the comment and the step label
      pull-requests: write # to open the pull request
      statuses: write # for the four required checks
    cache-mode: none
    # One driver at a time for each issue, and none displaces another.
    concurrency:
      group: slicegate-driver-${{ github.event.issue.number || github.event.inputs.issue || github.run_id }}
      queue: max
    outputs:
      ticket: ${{ steps.open.outputs.ticket }}
    steps:
      - id: open
        uses: $/actions/open
        with:
          keys: "${{ secrets.ANTHROPIC_API_KEY != '' && 'ANTHROPIC_API_KEY' || '' }} ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN != '' && 'CLAUDE_CODE_OAUTH_TOKEN' || '' }} ${{ secrets.ANTHROPIC_AUTH_TOKEN != '' && 'ANTHROPIC_AUTH_TOKEN' || '' }} ${{ secrets.AWS_BEARER_TOKEN_BEDROCK != '' && 'AWS_BEARER_TOKEN_BEDROCK' || '' }} ${{ secrets.ANTHROPIC_FOUNDRY_API_KEY != '' && 'ANTHROPIC_FOUNDRY_API_KEY' || '' }} ${{ secrets.OPENAI_API_KEY != '' && 'OPENAI_API_KEY' || '' }} ${{ secrets.AZURE_OPENAI_API_KEY != '' && 'AZURE_OPENAI_API_KEY' || '' }} ${{ secrets.GEMINI_API_KEY != '' && 'GEMINI_API_KEY' || '' }} ${{ secrets.COPILOT_GITHUB_TOKEN != '' && 'COPILOT_GITHUB_TOKEN' || '' }} ${{ secrets.OPENCODE_API_KEY != '' && 'OPENCODE_API_KEY' || '' }} COPILOT_JOB_TOKEN" # zizmor: ignore[secrets-outside-env]
          app-client-id: ${{ inputs.app-client-id }}
          app-private-key: "${{ secrets.SLICEGATE_APP_PRIVATE_KEY }}" # zizmor: ignore[secrets-outside-env]
          app-repositories: ${{ inputs.app-repositories }}

  # An issue's first run proves the base, and its build job then plans, if the base is sound.
  base:
    needs: open
    if: >-
      !cancelled() && fromJSON(needs.open.outputs.ticket || needs.open.result == 'skipped' && github.event.inputs.ticket || '{}').jobs.base
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 360
    permissions:
      contents: read
    cache-mode: read
    outputs:
      receipt: ${{ steps.prove.outputs.receipt }}
    env:
      SLICEGATE_TICKET: ${{ needs.open.outputs.ticket || github.event.inputs.ticket }}
    steps:
      - id: prove
        uses: $/actions/prove
        with:
          ticket: ${{ env.SLICEGATE_TICKET }}
          setup: ${{ fromJSON(env.SLICEGATE_TICKET).setup && 'true' }}

  build:
    needs: [open, base]
    if: >-
      !cancelled() && fromJSON(needs.open.outputs.ticket || needs.open.result == 'skipped' && github.event.inputs.ticket || '{}').jobs.build
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 360
    permissions:
      actions: read # to download the base's install
      contents: read
      copilot-requests: write
    cache-mode: read
    outputs:
      receipt: ${{ steps.build.outputs.receipt }}
      commit: ${{ steps.build.outputs.commit }}
    env:
      SLICEGATE_TICKET: ${{ needs.open.outputs.ticket || github.event.inputs.ticket }}
    steps:
      - id: build
        uses: $/actions/build
        with:
          ticket: ${{ env.SLICEGATE_TICKET }}
          setup: ${{ fromJSON(env.SLICEGATE_TICKET).setup && !fromJSON(env.SLICEGATE_TICKET).jobs.base }}
          model-keys: "ANTHROPIC_API_KEY=${{ secrets.ANTHROPIC_API_KEY }}\nCLAUDE_CODE_OAUTH_TOKEN=${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}\nANTHROPIC_AUTH_TOKEN=${{ secrets.ANTHROPIC_AUTH_TOKEN }}\nAWS_BEARER_TOKEN_BEDROCK=${{ secrets.AWS_BEARER_TOKEN_BEDROCK }}\nANTHROPIC_FOUNDRY_API_KEY=${{ secrets.ANTHROPIC_FOUNDRY_API_KEY }}\nOPENAI_API_KEY=${{ secrets.OPENAI_API_KEY }}\nAZURE_OPENAI_API_KEY=${{ secrets.AZURE_OPENAI_API_KEY }}\nGEMINI_API_KEY=${{ secrets.GEMINI_API_KEY }}\nCOPILOT_GITHUB_TOKEN=${{ secrets.COPILOT_GITHUB_TOKEN }}\nOPENCODE_API_KEY=${{ secrets.OPENCODE_API_KEY }}\nSLICEGATE_BUILDER_KEY=${{ secrets.SLICEGATE_BUILDER_KEY }}\nCOPILOT_JOB_TOKEN=${{ github.token }}\n" # zizmor: ignore[secrets-outside-env]

  prove:
    needs: [open, build]
    if: >-
      !cancelled() && fromJSON(needs.open.outputs.ticket || needs.open.result == 'skipped' && github.event.inputs.ticket || '{}').jobs.prove && (needs.build.result == 'skipped' || needs.build.outputs.commit != '')
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 360
    permissions:
      actions: read # to download the base's install
      contents: read
    cache-mode: read
    outputs:
      receipt: ${{ steps.prove.outputs.receipt }}
    env:
      SLICEGATE_TICKET: ${{ needs.open.outputs.ticket || github.event.inputs.ticket }}
    steps:
      - id: prove
        uses: $/actions/prove
        with:
          ticket: ${{ env.SLICEGATE_TICKET }}
          setup: ${{ fromJSON(env.SLICEGATE_TICKET).setup && 'true' }}
          build: ${{ needs.build.outputs.receipt }}

  review:
    needs: [open, build]
    if: >-
      !cancelled() && fromJSON(needs.open.outputs.ticket || needs.open.result == 'skipped' && github.event.inputs.ticket || '{}').jobs.review && (needs.build.result == 'skipped' || needs.build.outputs.commit != '')
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 360
    permissions:
      contents: read
      copilot-requests: write
    cache-mode: none
    outputs:
      receipt: ${{ steps.review.outputs.receipt }}
    env:
      SLICEGATE_TICKET: ${{ needs.open.outputs.ticket || github.event.inputs.ticket }}
    steps:
      - id: review
        uses: $/actions/review
        with:
          ticket: ${{ env.SLICEGATE_TICKET }}
          build: ${{ needs.build.outputs.receipt }}
          model-keys: "ANTHROPIC_API_KEY=${{ secrets.ANTHROPIC_API_KEY }}\nCLAUDE_CODE_OAUTH_TOKEN=${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}\nANTHROPIC_AUTH_TOKEN=${{ secrets.ANTHROPIC_AUTH_TOKEN }}\nAWS_BEARER_TOKEN_BEDROCK=${{ secrets.AWS_BEARER_TOKEN_BEDROCK }}\nANTHROPIC_FOUNDRY_API_KEY=${{ secrets.ANTHROPIC_FOUNDRY_API_KEY }}\nOPENAI_API_KEY=${{ secrets.OPENAI_API_KEY }}\nAZURE_OPENAI_API_KEY=${{ secrets.AZURE_OPENAI_API_KEY }}\nGEMINI_API_KEY=${{ secrets.GEMINI_API_KEY }}\nCOPILOT_GITHUB_TOKEN=${{ secrets.COPILOT_GITHUB_TOKEN }}\nOPENCODE_API_KEY=${{ secrets.OPENCODE_API_KEY }}\nSLICEGATE_REVIEWER_KEY=${{ secrets.SLICEGATE_REVIEWER_KEY }}\nCOPILOT_JOB_TOKEN=${{ github.token }}\n" # zizmor: ignore[secrets-outside-env]

  close:
    needs: [open, base, build, prove, review]
    # After a cancel too, to keep what was finished and to say so on the issue.
    if: >-
      always() && fromJSON(needs.open.outputs.ticket || needs.open.result == 'skipped' && github.event.inputs.ticket || '{}').jobs
    runs-on: ${{ startsWith(inputs.driver-runs-on, '[') && fromJSON(inputs.driver-runs-on) || inputs.driver-runs-on }}
    timeout-minutes: 15
    permissions:
      actions: write # to start the next run, and see how earlier ones ended
      contents: write # to push the record and the branch
      issues: write # for the comment and the step label
      pull-requests: write # to open the pull request
      statuses: write # for the four required checks
    cache-mode: none
    # One driver at a time for each issue, and none displaces another.
    concurrency:
      group: slicegate-driver-${{ github.event.issue.number || github.event.inputs.issue || github.run_id }}
      queue: max
    env:
      SLICEGATE_TICKET: ${{ needs.open.outputs.ticket || github.event.inputs.ticket }}
    steps:
      - uses: $/actions/close
        with:
          ticket: ${{ env.SLICEGATE_TICKET }}
          build: ${{ needs.build.outputs.receipt }}
          prove: ${{ needs.prove.outputs.receipt || needs.base.outputs.receipt }}
          review: ${{ needs.review.outputs.receipt }}
          keys: "${{ secrets.ANTHROPIC_API_KEY != '' && 'ANTHROPIC_API_KEY' || '' }} ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN != '' && 'CLAUDE_CODE_OAUTH_TOKEN' || '' }} ${{ secrets.ANTHROPIC_AUTH_TOKEN != '' && 'ANTHROPIC_AUTH_TOKEN' || '' }} ${{ secrets.AWS_BEARER_TOKEN_BEDROCK != '' && 'AWS_BEARER_TOKEN_BEDROCK' || '' }} ${{ secrets.ANTHROPIC_FOUNDRY_API_KEY != '' && 'ANTHROPIC_FOUNDRY_API_KEY' || '' }} ${{ secrets.OPENAI_API_KEY != '' && 'OPENAI_API_KEY' || '' }} ${{ secrets.AZURE_OPENAI_API_KEY != '' && 'AZURE_OPENAI_API_KEY' || '' }} ${{ secrets.GEMINI_API_KEY != '' && 'GEMINI_API_KEY' || '' }} ${{ secrets.COPILOT_GITHUB_TOKEN != '' && 'COPILOT_GITHUB_TOKEN' || '' }} ${{ secrets.OPENCODE_API_KEY != '' && 'OPENCODE_API_KEY' || '' }} COPILOT_JOB_TOKEN" # zizmor: ignore[secrets-outside-env]
          app-client-id: ${{ inputs.app-client-id }}
          app-private-key: "${{ secrets.SLICEGATE_APP_PRIVATE_KEY }}" # zizmor: ignore[secrets-outside-env]
          app-repositories: ${{ inputs.app-repositories }}
