#!/bin/sh
# Runs the tests with the nvim and tfsettle on PATH, away from the user's own configuration.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME="$scratch" XDG_CONFIG_HOME="$scratch/config" XDG_DATA_HOME="$scratch/data"
export XDG_STATE_HOME="$scratch/state" XDG_CACHE_HOME="$scratch/cache"

# A repository laid out like this one, holding the plugin as it is in the work tree.
export TFSETTLE_REPO="$scratch/tfsettle"
mkdir -p "$TFSETTLE_REPO/editors"
cp -R "$here/.." "$TFSETTLE_REPO/editors/neovim"
git -C "$TFSETTLE_REPO" init --quiet --initial-branch main
git -C "$TFSETTLE_REPO" add .
git -C "$TFSETTLE_REPO" -c user.name=test -c user.email=test@example.com commit --quiet --message plugin

nvim --clean --headless -l "$here/runner.lua"
