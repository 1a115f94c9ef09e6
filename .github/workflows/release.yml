# Publishing the release vX.Y.Z moves the tag vX, which callers' workflows use.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency:
  group: release
  queue: max

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: The tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - run: npm ci && npm test
      - name: dist/ is built from this source
        run: npm run bundle && git status --short dist && test -z "$(git status --short dist)"

  # This job holds the write token, so it runs none of the project's code.
  move-major-tag:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write # to move the tag
    steps:
      - name: Move the major tag, unless a later version has it
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          refs="repos/$GITHUB_REPOSITORY/git"
          tags="$(gh api --paginate "$refs/matching-refs/tags/$major" --jq '.[].ref | ltrimstr("refs/tags/")')"
          newest="$(grep -E "^$major\.[0-9]+\.[0-9]+$" <<<"$tags" | sort -V | tail -n 1)"
          if [ "$newest" != "$GITHUB_REF_NAME" ]; then
            echo "$major stays, since $newest is later."
          elif grep -qx "$major" <<<"$tags"; then
            gh api --method PATCH "$refs/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api "$refs/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
