#!/usr/bin/env bash
# Lays out dist/ as the wheel's data, in the folder that pyproject.toml names.
set -euo pipefail
cd "$(dirname "$0")/.."

share=target/wheel-data/data/share/ringleader
rm -rf target/wheel-data
mkdir -p "$share"
cp -R dist "$share/site"
