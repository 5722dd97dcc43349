#!/usr/bin/env bash
# Installs with apt what the tests need from the system, or else names all that is missing.
# Marking shows a student's program only the system's folders, so its compilers cannot live in $RINGLEADER_TOOLS.
# `--no-browsers` leaves out what only the browser tests need.
set -euo pipefail

has() { command -v "$1"; }
is_linux() { [ "$(uname)" = Linux ]; }
has_font() { [ -n "$(fc-list "$1")" ]; }
has_venv() { python3 -c 'import ensurepip'; }
has_etcd() { has etcd || has micromamba; }
has_rust() { has cargo || has micromamba; }
has_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
    [ -d /Applications/Chromium.app ] || [ -d "/Applications/Google Chrome.app" ]
}
has_firefox() { [ -n "${FIREFOX:-}" ] || has firefox || has firefox-esr || [ -d /Applications/Firefox.app ]; }

# Notes what is missing unless the check passes: need DEBIAN_PACKAGE DESCRIPTION CHECK…
need() {
  "${@:3}" >/dev/null 2>&1 && return
  missing+=("$2")
  [ -z "$1" ] || packages+=("$1")
}

look() {
  missing=()
  packages=()
  need "" "Node.js 20.15 or later, from nodejs.org" node -e 'process.exit(zlib.crc32 ? 0 : 1)'
  need "" "Rust, from rustup.rs, or micromamba" has_rust
  need build-essential "a C compiler, to link with" has cc
  need xz-utils "xz, to pack the engine" has xz
  need git "Git" has git
  need python3-venv "Python 3 with venv" has_venv
  need golang-go "Go, for a starter and the recorder" has go
  need default-jdk-headless "a JDK, for a starter" javac -version
  need etcd-server "etcd 3.4 or later, or micromamba to install it" has_etcd
  if is_linux; then
    need python3 "Python 3 at /usr/bin/python3, for marking" test -x /usr/bin/python3
    need bubblewrap "bubblewrap, which confines students' programs" has bwrap
  fi
  [ "$1" != --no-browsers ] || return 0
  need chromium "Chromium or Chrome, or its path in CHROMIUM" has_chromium
  # It halves the cost of a browser test, but they run without it.
  if grep -qsx ID=debian /etc/os-release && [ -z "${CHROMIUM:-}" ] && ! has chromium-headless-shell >/dev/null; then
    packages+=(chromium-headless-shell)
  fi
  need firefox-esr "Firefox, or its path in FIREFOX" has_firefox
  if is_linux; then
    need webkit2gtk-driver "WebKitWebDriver, which stands in for Safari" has WebKitWebDriver
    need xvfb "Xvfb, as a display for WebKit" has Xvfb
    need fontconfig "Fontconfig" has fc-list
    need fonts-liberation "the Liberation fonts, in which layouts are measured" has_font "Liberation Sans"
    need fonts-wqy-microhei "a Chinese font" has_font :lang=zh
  fi
}

install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive) how="as root"
  if [ "$(id -u)" != 0 ]; then
    has sudo >/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
    how="through sudo"
  fi
  echo "==> Installing $* with apt-get, $how. This happens once."
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq --no-install-recommends "$@"
}

look "${1:-}"
if [ ${#packages[@]} -gt 0 ] && has apt-get >/dev/null; then
  install "${packages[@]}" || echo "Could not run, as root: apt-get install ${packages[*]}" >&2
  look "${1:-}"
fi

if [ ${#missing[@]} -gt 0 ]; then
  echo "The tests need these, which this machine lacks:" >&2
  printf '  - %s\n' "${missing[@]}" >&2
  exit 1
fi
