#!/usr/bin/env bash
# Installs whichever build tools are missing, without root. The Makefile runs it, with
# $RINGLEADER_TOOLS on PATH: what is already there is used, then micromamba, then rustup and cargo.
# package-lock.json pins the tools that come from npm, Binaryen among them.
set -euo pipefail
cd "$(dirname "$0")/.."

conda_rust=1.96.0
trunk=0.21.14
mkdocs_material=9.8.3
ruff=0.17.8
mypy=2.5.0
etcd=3.4.16
maturin=1.17.3
actionlint=1.7.12
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
bindgen=$(sed -n 's/^version = "\(.*\)"/\1/p' tools/bindgen/Cargo.toml)

tools=${RINGLEADER_TOOLS:?run this through make}
wasm=wasm32-unknown-unknown
windows=x86_64-pc-windows-msvc

has() { command -v "$1" >/dev/null; }
version_of() { "$1" --version 2>/dev/null; }
say() { echo "==> $1"; }

fail() {
  echo "$1" >&2
  exit 1
}

rust_is_recent() {
  has rustc && printf '%s\n' "$oldest_rust" "$(rustc --version | cut -d' ' -f2)" | sort -CV
}

rust_fits() { rust_is_recent && [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ]; }
trunk_fits() { [ "$(version_of trunk)" = "trunk $trunk" ]; }

has cc || fail "A C compiler is needed to link: install build-essential (Debian) or run 'xcode-select --install' (macOS)."
has xz || fail "xz is needed to pack the engine: install xz-utils (Debian) or run 'brew install xz' (macOS)."

if has micromamba && ! { rust_fits && trunk_fits; }; then
  say "Installing Rust $conda_rust and Trunk $trunk in $tools/conda. This happens once."
  micromamba create --yes --quiet --prefix "$tools/conda" --override-channels --channel conda-forge \
    "rust=$conda_rust" "rust-std-$wasm=$conda_rust" "trunk=$trunk"
  hash -r
fi

if ! rust_fits; then
  has rustup || fail "Rust $oldest_rust or later is needed, with the $wasm target: install it from rustup.rs."
  rust_is_recent || fail "Rust $oldest_rust or later is needed: run 'rustup update'."
  say "Adding Rust's $wasm target. This happens once."
  rustup target add "$wasm"
fi

if ! trunk_fits; then
  say "Compiling Trunk $trunk into $tools/cargo. This happens once, and takes some minutes."
  # Here it only serves files and runs one hook, so it needs neither optimising nor its update check.
  cargo install --root "$tools/cargo" --force --locked --debug --config profile.dev.debug=false \
    --no-default-features --version "$trunk" trunk
fi

if [ "$(version_of ringleader-bindgen)" != "$bindgen" ]; then
  say "Compiling wasm-bindgen $bindgen into $tools/cargo. This happens once, and takes about a minute."
  cargo install --root "$tools/cargo" --force --locked --path tools/bindgen --example ringleader-bindgen \
    --target-dir target/bindgen
fi

case "${1:-}" in
--linters)
  if ! { version_of cargo-clippy && version_of rustfmt; } >/dev/null; then
    has rustup || fail "Clippy and rustfmt are needed: install them as you installed Rust."
    rustup component add clippy rustfmt
  fi
  ;;
--release)
  sysroot=$(rustc --print sysroot)
  if [ ! -d "$sysroot/lib/rustlib/$windows" ]; then
    say "Adding Rust's $windows target. This happens once."
    if [ "$sysroot" -ef "$tools/conda" ]; then
      micromamba install --yes --quiet --freeze-installed --prefix "$tools/conda" --override-channels \
        --channel conda-forge "rust-std-$windows=$conda_rust"
    else
      rustup target add "$windows"
    fi
  fi
  if ! has actionlint && ! has "$tools/actionlint/bin/actionlint"; then
    say "Installing actionlint $actionlint in $tools/actionlint. This happens once."
    if has micromamba; then
      micromamba create --yes --quiet --no-deps --prefix "$tools/actionlint" --override-channels \
        --channel conda-forge "actionlint=$actionlint"
    else
      GOBIN="$tools/actionlint/bin" go install "github.com/rhysd/actionlint/cmd/actionlint@v$actionlint" ||
        fail "The workflows are checked with actionlint: put it on PATH, or else micromamba or Go 1.21 or later."
    fi
  fi
  ;;
--wheel)
  if [ "$(version_of "$tools/maturin/bin/maturin")" != "maturin $maturin" ]; then
    say "Installing maturin $maturin in $tools/maturin. This happens once."
    python3 -m venv --clear "$tools/maturin" || fail "The wheel needs Python 3 with venv: install python3-venv (Debian) or python.org's."
    "$tools/maturin/bin/pip" install --quiet --disable-pip-version-check "maturin==$maturin"
  fi
  ;;
--python)
  if [ "$(version_of "$tools/python/bin/ruff")" != "ruff $ruff" ] || ! version_of "$tools/python/bin/mypy" | grep -qF "mypy $mypy "; then
    say "Installing Ruff $ruff and mypy $mypy in $tools/python. This happens once."
    python3 -m venv --clear "$tools/python" || fail "The linters need Python 3 with venv: install python3-venv (Debian) or python.org's."
    "$tools/python/bin/pip" install --quiet --disable-pip-version-check "ruff==$ruff" "mypy==$mypy"
  fi
  ;;
--tests)
  # The tests read the logs of a real cluster.
  if ! has etcd; then
    has micromamba || fail "The tests need etcd 3.4 or later on PATH: install etcd-server (Debian), run 'brew install etcd' (macOS), or see etcd.io."
    say "Installing etcd $etcd in $tools/etcd. This happens once."
    micromamba create --yes --quiet --prefix "$tools/etcd" --override-channels --channel conda-forge "etcd=$etcd" ||
      fail "conda-forge has no etcd $etcd for this machine: put etcd 3.4 or later on PATH."
  fi
  # The tests embed the widget in a real MkDocs site.
  if ! compgen -G "$tools/mkdocs/lib/*/site-packages/mkdocs_material-$mkdocs_material.*" >/dev/null; then
    say "Installing MkDocs Material $mkdocs_material in $tools/mkdocs. This happens once."
    python3 -m venv --clear "$tools/mkdocs" || fail "The tests need Python 3 with venv: install python3-venv (Debian) or python.org's."
    "$tools/mkdocs/bin/pip" install --quiet --disable-pip-version-check "mkdocs-material==$mkdocs_material"
  fi
  ;;
esac
