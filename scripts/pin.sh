#!/bin/sh
# Writes both requirements files from pyproject.toml. It needs uv, and passes on any arguments,
# such as --upgrade.
set -eu
cd "$(dirname "$0")/.."
pin() {
  uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
    --custom-compile-command scripts/pin.sh "$@"
}
pin --output-file requirements.txt "$@"
pin --output-file requirements-dev.txt --group dev --constraints requirements.txt "$@"
