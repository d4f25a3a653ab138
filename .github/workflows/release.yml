name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: denoland/setup-deno@v2
        with: { deno-version: 2.9.6 }
      - run: bash .ci/sandbox
      - run: deno task verify
      - name: Check that the tag is the version
        run: test "$(deno task --quiet naipe --version)" = "naipe ${GITHUB_REF_NAME#v}"
      - name: Compile for each system
        run: |
          for target in x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu \
            x86_64-apple-darwin aarch64-apple-darwin x86_64-pc-windows-msvc; do
            deno compile --include apps/batch-runner/threads/worker.ts --exclude-unused-npm \
              --allow-read --allow-write --allow-run \
              --target "$target" --output "dist/naipe-$target" apps/cli/main.ts
          done
      - run: bash .ci/smoke "$PWD/dist/naipe-x86_64-unknown-linux-gnu"
      - run: sha256sum naipe-* > SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
