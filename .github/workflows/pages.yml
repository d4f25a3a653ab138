name: pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: denoland/setup-deno@v2
        with: { deno-version: 2.9.6 }
      - run: deno task web:build
      - uses: actions/upload-pages-artifact@v5
        with: { path: dist/web }
      - id: deploy
        uses: actions/deploy-pages@v5
