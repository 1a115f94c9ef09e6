name: App token
description: Takes the place of actions/create-github-app-token, and gets its token from the stand-in.
inputs:
  client-id: { description: The App's client id. }
  private-key: { description: The App's private key., required: true }
  owner: { description: The owner of the repositories. }
  repositories: { description: Names on separate lines or between commas. }
outputs:
  token: { description: The installation token. }
  app-slug: { description: The App's name. }
runs:
  using: node24
  main: main.mjs
