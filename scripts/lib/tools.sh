# shellcheck shell=bash
# Sourced by the scripts: moves to the checkout's root and offers functions that find or install tools.
# Downloads go to one folder outside the checkout, which is safe to delete.
# All the scripts keep to bash 3.2 and to the options that BSD's tools share with GNU's, for macOS.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="${NINEFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}"
WASM_TARGET=wasm32-unknown-unknown
RUST_VERSION="$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
TRUNK_VERSION=0.21.14
# src/bin/site/wasm_opt.rs passes over an older one.
BINARYEN_VERSION=121
NODE_VERSION=22.12.0

have() { command -v "$1" >/dev/null 2>&1; }
use() { export PATH="$1/bin:$PATH"; }
say() { echo "ninefold: $*" >&2; }

fail() {
  say "$@"
  exit 1
}

# have_version PROGRAM OLDEST
have_version() {
  local version
  version="$("$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p)" || return 1
  [ "$(printf '%s\n' "$2" "$version" | sort -t . -k 1,1n -k 2,2n -k 3,3n | sed -n 1p)" = "$2" ]
}

# have_tool PROGRAM OLDEST FOLDER: on PATH, or in the folder where an earlier run has installed it.
have_tool() {
  have_version "$1" "$2" || { have_version "$TOOLS/$3/bin/$1" "$2" && use "$TOOLS/$3"; }
}

# conda_install FOLDER PACKAGE...
conda_install() {
  local folder="$TOOLS/$1"
  shift
  [ "$(cat "$folder/.complete" 2>/dev/null)" != "$*" ] || return 0
  have micromamba || return 1
  say "installing $* from conda-forge"
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 &&
    echo "$*" >"$folder/.complete"
}

# download FOLDER ADDRESS [TAR_OPTION]: unpacks a .tar.gz. The folder appears only once it is whole.
download() {
  local folder="$TOOLS/$1"
  have curl || return 1
  say "downloading $2"
  rm -rf "$folder" "$folder.part"
  mkdir -p "$folder.part"
  curl --fail --silent --show-error --location --connect-timeout 10 --speed-limit 1000 --speed-time 30 \
    --output "$folder.part/archive" "$2" &&
    tar -xzf "$folder.part/archive" -C "$folder.part" ${3:+"$3"} &&
    rm "$folder.part/archive" &&
    mv "$folder.part" "$folder"
}

# for_system LINUX_X86 LINUX_ARM MAC_X86 MAC_ARM: prints the one that fits this machine.
for_system() {
  case "$(uname -sm)" in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
    *) return 1 ;;
  esac
}

# Only where that needs no password. Returns 1 otherwise.
apt_install() {
  local admin=(env DEBIAN_FRONTEND=noninteractive)
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    admin=(sudo "${admin[@]}")
  fi
  say "installing $* with apt"
  "${admin[@]}" apt-get update -qq >&2 && "${admin[@]}" apt-get install -qq -y "$@" >/dev/null
}

# need_program PROGRAM DEBIAN_PACKAGE...
need_program() {
  local program="$1"
  shift
  have "$program" || apt_install "$@" || fail "$program is missing. On Debian and Ubuntu, run: sudo apt install $*"
}

have_rust() {
  have cargo && have_version rustc "$RUST_VERSION" && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

need_linker() {
  # macOS has a cc that only offers to install the real one.
  cc --version >/dev/null 2>&1 || apt_install build-essential ||
    fail "Rust needs a C compiler to link with. On macOS, run: xcode-select --install. On Debian and Ubuntu: sudo apt install build-essential"
}

need_rust() {
  need_linker
  # rustup's installer changes PATH only for the next terminal.
  have cargo || use "${CARGO_HOME:-$HOME/.cargo}"
  have_rust && return
  if [ ! -e "$TOOLS/rust/.complete" ] && have rustup && have_version rustc "$RUST_VERSION"; then
    rustup target add "$WASM_TARGET" && return
  fi
  conda_install rust rust=1.96.0 "rust-std-$WASM_TARGET=1.96.0" && use "$TOOLS/rust" && return
  have rustup || fail "found no Rust $RUST_VERSION or later that can build WebAssembly. Install rustup from https://rustup.rs"
  have_version rustc "$RUST_VERSION" || fail "this needs Rust $RUST_VERSION or later. Run: rustup update stable && rustup default stable"
  fail "Rust's WebAssembly target could not be installed. Run: rustup target add $WASM_TARGET"
}

have_trunk() { have_tool trunk "$TRUNK_VERSION" trunk; }

download_trunk() {
  local system
  system="$(for_system x86_64-unknown-linux-musl aarch64-unknown-linux-musl x86_64-apple-darwin aarch64-apple-darwin)" &&
    download trunk/bin "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$system.tar.gz"
}

compile_trunk() {
  say "compiling Trunk, which takes a few minutes once"
  local install=(env CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16
    cargo install --locked --force --root "$TOOLS/trunk")
  # The newest Trunk needs a very new Rust, and the one that we test with does not compile under GCC 16.
  "${install[@]}" "trunk@$TRUNK_VERSION" || "${install[@]}" trunk
}

need_trunk() {
  have_trunk ||
    { conda_install trunk "trunk=$TRUNK_VERSION" && have_trunk; } ||
    { download_trunk && have_trunk; } ||
    { compile_trunk && have_trunk; } ||
    fail "Trunk could not be installed. Run: cargo install --locked trunk@$TRUNK_VERSION"
}

download_binaryen() {
  local system version="version_$BINARYEN_VERSION"
  system="$(for_system x86_64-linux aarch64-linux x86_64-macos arm64-macos)" &&
    download binaryen "https://github.com/WebAssembly/binaryen/releases/download/$version/binaryen-$version-$system.tar.gz" --strip-components=1
}

find_wasm_opt() {
  have_tool wasm-opt "$BINARYEN_VERSION" binaryen && return
  conda_install binaryen "binaryen=$BINARYEN_VERSION" || download_binaryen || return 1
  have_tool wasm-opt "$BINARYEN_VERSION" binaryen
}

need_build_tools() {
  need_rust
  find_wasm_opt || say "without wasm-opt $BINARYEN_VERSION or later the site is heavier. Run: brew install binaryen, or get it from https://github.com/WebAssembly/binaryen/releases"
  need_trunk
}

need_leptosfmt() {
  local version=0.1.33
  use "$TOOLS/leptosfmt-$version"
  if [ "$(leptosfmt --version 2>/dev/null)" != "leptosfmt $version" ]; then
    say "compiling leptosfmt $version, which takes a minute once"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install --quiet leptosfmt --version "$version" --root "$TOOLS/leptosfmt-$version"
  fi
}

download_node() {
  local system
  system="$(for_system linux-x64 linux-arm64 darwin-x64 darwin-arm64)" &&
    download node "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-$system.tar.gz" --strip-components=1
}

# With the packages of package.json.
find_node() {
  if ! have_tool node 20 node; then
    { conda_install node nodejs=22 || download_node; } && have_tool node 20 node || return 1
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund
}

NO_NODE="Install Node.js 20 or later, with npm, from https://nodejs.org"
need_node() { find_node || fail "Node.js or its packages are missing. $NO_NODE"; }

# tests/browser/support/chromium.js chooses among those that are there.
chromium_starts() { node scripts/lib/start-chromium.js 2>/dev/null; }

find_chromium() {
  # The headless shell only makes the tests faster, and Ubuntu has no such package.
  have chromium-headless-shell || [ -n "${CHROMIUM:-}" ] || apt_install chromium chromium-headless-shell 2>/dev/null || true
  chromium_starts || { npx playwright install chromium && chromium_starts; }
}

NO_CHROMIUM="Run: npx playwright install --with-deps chromium, or name one in CHROMIUM"
need_chromium() { find_chromium || fail "found no Chromium that starts. $NO_CHROMIUM"; }

# Sets FIREFOX, unless the driver is to find the browser by itself.
need_firefox() {
  have geckodriver && have firefox && return
  conda_install firefox firefox geckodriver || fail "found no Firefox with geckodriver. Install both, or micromamba."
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
