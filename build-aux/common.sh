# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the scripts of this folder share. Source it.

checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
cache=${TILENOOK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tilenook}
export checkout cache

say() { echo "${0##*/}: $*" >&2; }

die() {
  say "$@"
  exit 1
}

have() { command -v "$1" >/dev/null; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    die "this step needs root, and there is no sudo. As root, run: $*"
  fi
}

# Usage: need COMMAND PACKAGE PURPOSE
need() {
  have "$1" && return
  have apt-get || die "please install $2, $3."
  say "installing the Debian package $2, $3."
  # One unreachable source should not stop an install from the others.
  as_root apt-get update -qq >&2 </dev/null || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$2" >&2 </dev/null
}

sdk() { "$checkout/build-aux/sdk" "$@"; }

list_c_files() { find "$checkout/src" "$checkout/tests" -name '*.[ch]' | sort; }

# Prints the path of ruff, which Debian does not package.
find_ruff() {
  local prefix=$cache/ruff

  command -v ruff && return
  if [[ ! -f $prefix/complete ]]; then
    if ! have micromamba; then
      say "ruff is missing. Put it on PATH, or micromamba, which can install it."
      return 1
    fi
    say "installing ruff from conda-forge in $prefix, to check the Python files."
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge ruff >&2 || return
    touch "$prefix/complete"
  fi
  echo "$prefix/bin/ruff"
}
