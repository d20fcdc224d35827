name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # infra/Dockerfile ships 22.
        node: [20, 22, 24]
    runs-on: ubuntu-latest
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      # Firefox refuses to run as root in a home folder that is someone else's.
      - run: HOME=/root .ci/run
