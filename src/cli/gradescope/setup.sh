#!/usr/bin/env bash
# Gradescope runs this once, to build the image. For another language, install it at the end.
set -eu
cd "$(dirname "$0")"

chmod +x ringleader
./ringleader --version || {
  echo "This base image is older than the system that made the zip. Choose a newer one." >&2
  exit 1
}

# An older Python holds back the mark of a program that may need a newer one, so fetch the page's.
if ! command -v python3.14 >/dev/null; then
  export UV_PYTHON_INSTALL_DIR=/opt/python UV_PYTHON_BIN_DIR=/usr/local/bin
  { python3 -m pip install --quiet --target /opt/uv uv && /opt/uv/bin/uv python install 3.14; } ||
    echo "Python 3.14 could not be installed, so the image's own Python will be used." >&2
fi
