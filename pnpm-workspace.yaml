packages:
  - apps/*
  - packages/*

# Only SQLite for an old Node needs its install script, which infra/workspace/set-up.js runs.
ignoreScripts: true
