name: Publish to Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # For Java's class library.
      - uses: mamba-org/setup-micromamba@v3
      # Only the test job saves it. This job has fewer tools, and a key cannot be saved twice.
      - uses: actions/cache/restore@v6
        with:
          path: ~/.cache/gridstep
          key: tools-ubuntu-24.04-${{ hashFiles('Cargo.toml', 'scripts/lib/*.sh') }}
      - id: pages
        uses: actions/configure-pages@v6
      # The page offers downloads only once there are some.
      - run: |
          tag=$(gh release list --exclude-drafts --exclude-pre-releases --limit 1 --json tagName --jq '.[].tagName')
          echo "GRIDSTEP_RELEASE=$tag" >>"$GITHUB_ENV"
        env:
          GH_TOKEN: ${{ github.token }}
      - run: scripts/build
        env:
          GRIDSTEP_SITE_URL: ${{ steps.pages.outputs.base_url }}
          GRIDSTEP_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
