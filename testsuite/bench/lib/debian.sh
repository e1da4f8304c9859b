# Downloads from the Debian archive that apt is set up for, without root.
# shellcheck shell=bash disable=SC2154

own_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$apt_state/sources.list" \
    -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$apt_state/lists" \
    -o Dir::Cache="$apt_state" -o APT::Sandbox::User="$(id -un)" \
    "$@" >/dev/null
}

# Few systems list source packages, so use package lists of our own.  Leaving
# out the security updates keeps the code the same from one run to the next.
update_lists() {
  type apt-get dpkg-source &>/dev/null ||
    die "the real programs need apt and the package dpkg-dev"
  mkdir -p "$apt_state/lists/partial"
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI) $(RELEASE) main' \
    'Label: Debian' 'Identifier: Packages' 'Component: main' |
    sort -u | sed 's/.*/deb &\ndeb-src &/' >"$apt_state/sources.list"
  [[ -s $apt_state/sources.list ]] ||
    die "apt knows no Debian archive; run apt-get update"
  own_apt update
}

# apt ARGUMENT...: apt-get, with its lists in the directory `apt_state'.
apt() {
  [[ -d $apt_state ]] || update_lists
  own_apt "$@"
}

# unpack_binaries PACKAGE...: into ./root.
unpack_binaries() {
  local package
  apt download "$@"
  for package in *.deb; do
    dpkg-deb --extract "$package" root
  done
}

# unpack_upstream PACKAGE DIRECTORY: its source without Debian's patches.
unpack_upstream() {
  apt source --download-only --tar-only "$1"
  rm -f -- *.asc
  mkdir -p "$2"
  tar -C "$2" --strip-components=1 -xf "$1"_*.orig.tar.*
}
