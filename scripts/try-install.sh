#!/usr/bin/env bash
# Installs seatrial outside the checkout in each way that the README gives, and uses it there.
# The git install takes the last commit, and the others take the working tree.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export npm_config_engine_strict=true npm_config_audit=false npm_config_fund=false

enter() {
  echo "Trying $1"
  mkdir "$scratch/$1"
  cd "$scratch/$1"
  echo '{ "private": true }' >package.json
}

try_command() {
  "$1" init
  "$1" run duel.yaml --trials 500 --quiet
  schema=$(sed -n '1s/^# yaml-language-server: [$]schema=//p' duel.yaml)
  grep -q '"fleets"' "$schema"
  grep -q 'Raiders win' out/duel/report.html
}

try_api() {
  cp "$checkout"/test/installed/* .
  "$checkout/node_modules/.bin/tsc" --noEmit false
  node out/script.mjs
}

cd "$checkout"
npm pack --loglevel error --pack-destination "$scratch" >/dev/null

enter global-tarball
npm install --global --prefix "$PWD/prefix" "$scratch"/*.tgz
try_command prefix/bin/seatrial

enter local-tarball
npm install "$scratch"/*.tgz
try_command node_modules/.bin/seatrial
try_api

enter git
npm install "git+file://$checkout"
try_command node_modules/.bin/seatrial
try_api

echo "Every install works."
