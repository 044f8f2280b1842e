# shellcheck shell=bash
# Sourced by the scripts: moves to the checkout's root and offers functions that find or install tools.
# Downloads go to one folder outside the checkout, which is safe to delete.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="${NINEFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}"
WASM_TARGET=wasm32-unknown-unknown

have() { command -v "$1" >/dev/null 2>&1; }
use() { export PATH="$1/bin:$PATH"; }

fail() {
  echo "ninefold: $*" >&2
  exit 1
}

# conda_install FOLDER PACKAGE...
conda_install() {
  local folder="$TOOLS/$1"
  shift
  if [ "$(cat "$folder/.complete" 2>/dev/null)" != "$*" ]; then
    echo "Installing $* from conda-forge" >&2
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
    echo "$*" >"$folder/.complete"
  fi
}

# Only where that needs no password. Returns 1 otherwise.
apt_install() {
  local admin=()
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    admin=(sudo)
  fi
  echo "Installing $* with apt" >&2
  "${admin[@]}" apt-get update -qq >&2 && "${admin[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

# need_program PROGRAM DEBIAN_PACKAGE...
need_program() {
  local program="$1"
  shift
  have "$program" || apt_install "$@" || fail "$program is missing. Install it (on Debian and Ubuntu: apt install $*) and run this again."
}

# need_font LANGUAGE DEBIAN_PACKAGE
need_font() {
  need_program fc-list fontconfig
  [ -n "$(fc-list ":lang=$1")" ] || apt_install "$2" || fail "no font can write \"$1\". Install one (on Debian and Ubuntu: apt install $2) and run this again."
}

have_wasm_target() {
  have cargo && have rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

need_rust() {
  have_wasm_target && return
  if [ ! -e "$TOOLS/rust/.complete" ] && have rustup && rustup target add "$WASM_TARGET" >/dev/null 2>&1; then
    return
  fi
  have micromamba || fail "found no Rust that can build WebAssembly. Install rustup (https://rustup.rs) or micromamba, and run this again."
  conda_install rust rust=1.96.0 "rust-std-$WASM_TARGET=1.96.0"
  use "$TOOLS/rust"
}

# An older one may leave modules that do not load, and the build refuses it.
have_good_wasm_opt() { have wasm-opt && [ "$(wasm-opt --version | grep -oE '[0-9]+' | head -n 1)" -ge 121 ]; }

# Trunk can fetch its two helpers from GitHub, but not every network allows that, so they are supplied where possible.
need_trunk() {
  need_rust
  # A ready-made Trunk takes seconds, and compiling it takes ten minutes.
  if ! { have trunk && have_good_wasm_opt; } && have micromamba; then
    conda_install trunk-ready-made trunk=0.21 binaryen=121
    use "$TOOLS/trunk-ready-made"
  fi
  have trunk || use "$TOOLS/trunk"
  have trunk || cargo install --locked trunk --version '^0.21' --root "$TOOLS/trunk"

  local version
  version="$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
  use "$TOOLS/wasm-bindgen-$version"
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    echo "Building wasm-bindgen $version, which takes a few minutes once" >&2
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install --quiet wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
      --root "$TOOLS/wasm-bindgen-$version"
  fi
}

need_leptosfmt() {
  local version=0.1.33
  use "$TOOLS/leptosfmt-$version"
  if [ "$(leptosfmt --version 2>/dev/null)" != "leptosfmt $version" ]; then
    echo "Building leptosfmt $version, which takes a minute once" >&2
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install --quiet leptosfmt --version "$version" --root "$TOOLS/leptosfmt-$version"
  fi
}

need_node() {
  if ! have npm; then
    have micromamba || fail "the browser tests need Node.js 20 or later. Install it, or micromamba, and run this again."
    conda_install node nodejs=22
    use "$TOOLS/node"
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund
}

# Sets CHROMIUM, unless Playwright's own build is to be used.
need_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
    if have "$name"; then
      CHROMIUM="$(command -v "$name")"
      export CHROMIUM
      return
    fi
  done
  if apt_install chromium && have chromium; then
    need_chromium
  else
    npx playwright install chromium || fail "found no Chromium. Install it, or name it in CHROMIUM, and run this again."
  fi
}

# Sets FIREFOX, unless the driver is to find the browser by itself.
need_firefox() {
  have geckodriver && have firefox && return
  have micromamba || fail "found no Firefox with geckodriver. Install both, or micromamba, and run this again."
  conda_install firefox firefox geckodriver
  export PATH="$PATH:$TOOLS/firefox/bin" FIREFOX="$TOOLS/firefox/bin/FirefoxApp/firefox"
}

# For the training program. NumPy and Pillow bring their types.
need_python_linters() {
  local folder="$TOOLS/python-linters" packages=(ruff==0.17.8 mypy==2.5.0 numpy==2.4.6 pillow==13.0.0)
  if [ "$(cat "$folder/.complete" 2>/dev/null)" != "${packages[*]}" ]; then
    need_program python3 python3 python3-venv
    python3 -m venv --clear "$folder"
    "$folder/bin/pip" install --quiet --disable-pip-version-check "${packages[@]}"
    echo "${packages[*]}" >"$folder/.complete"
  fi
  use "$folder"
}
