# A tag such as v1.1.0 makes a draft release with the app for Windows, macOS and Linux.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

defaults:
  run:
    shell: bash

jobs:
  zips:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          check-latest: true
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - run: npm ci --engine-strict --no-audit

      - name: Fetch the same Node for each system
        working-directory: ${{ runner.temp }}
        run: |
          version=$(node --version)
          for file in SHASUMS256.txt "node-$version-"{win-x64.zip,darwin-arm64.tar.gz,linux-x64.tar.gz}; do
            curl --fail --silent --show-error --remote-name "https://nodejs.org/dist/$version/$file"
          done
          sha256sum --check --ignore-missing SHASUMS256.txt
          unzip -q node-*.zip
          for archive in node-*.tar.gz; do tar -xf "$archive"; done

      - name: Make the zips
        run: |
          for node in "$RUNNER_TEMP"/node-*/{node.exe,bin/node}; do
            npm run package -- --node "$node"
          done

      - name: Start the one for Linux
        run: |
          unzip -q dist/*-linux-*.zip -d "$RUNNER_TEMP/app"
          "$RUNNER_TEMP/app/Letreiro.sh" &
          curl --fail --retry 10 --retry-connrefused --retry-delay 1 http://127.0.0.1:3000/readyz

      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/*.zip --draft --verify-tag --generate-notes
