# The Debian 12 in which packages are built.  Each package gets an overlay of
# one base, and mounts that end with each command.
# shellcheck shell=bash disable=SC2154

base=$state/base

# What most packages need is installed once.
common_packages=(eatmydata fakeroot debhelper cmake meson pkg-config python3
  texinfo bison flex quilt d-shlibs pkg-kde-tools zlib1g-dev libgmp-dev)

make_base() {
  local folder compiler
  [[ ! -e $base/ready ]] || return 0
  echo "$campaign: making a Debian 12 in $base"
  rm -rf "$base"
  debootstrap --variant=buildd bookworm "$base" ${MIRROR:+"$MIRROR"} \
    >"$state/base.log" 2>&1 || die "debootstrap failed; see $state/base.log"
  cp /etc/hosts "$base/etc"
  sed -i 'p; s/^deb /deb-src /' "$base/etc/apt/sources.list"
  printf 'APT::Install-Recommends false;\nAPT::Get::Assume-Yes true;\n' \
    >"$base/etc/apt/apt.conf.d/unattended"
  mkdir "$base"/{results,build,loopwise}
  DEBIAN_FRONTEND=noninteractive chroot "$base" sh -ec "
    echo man-db man-db/auto-update boolean false | debconf-set-selections
    apt-get update
    apt-get install ${common_packages[*]}
    apt-get clean
    useradd --create-home builder" >>"$state/base.log" 2>&1 ||
    die "cannot install the build tools; see $state/base.log"
  folder=$(chroot "$base" gcc -print-file-name=)
  for compiler in cc1 cc1plus lto1; do
    chroot "$base" dpkg-divert --quiet --rename \
      --divert "$folder$compiler.real" "$folder$compiler"
    ln -s /loopwise/compiler "$base$folder$compiler"
  done
  touch "$base/ready"
}

# inside online|offline RESULTS COMMAND: runs COMMAND as root, in the overlay
# of the current directory.  Offline, it has a loopback of its own.
inside() {
  local network=()
  [[ $1 == online ]] || network=(--net)
  mkdir -p upper work root
  # shellcheck disable=SC2016
  unshare --mount --pid --fork --kill-child "${network[@]}" sh -ec '
    [ "$3" = online ] || ip link set lo up
    mount -t overlay -o "lowerdir=$1,upperdir=upper,workdir=work" overlay root
    mount -t proc proc root/proc
    mount -t tmpfs tmpfs root/dev/shm
    mount -t devpts -o newinstance,ptmxmode=666 devpts root/dev/pts
    mount --bind -o ro "$2" root/loopwise
    mount --bind "$4" root/results
    exec chroot root env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 \
      DEBIAN_FRONTEND=noninteractive sh -ec "$5"' - "$base" "$tools" "$@"
}

# fetch PACKAGE RESULTS: its source, and what it needs to build.
fetch() {
  inside online "$2" "cd /home/builder
    apt-get source --download-only --only-source $1
    eatmydata apt-get build-dep --arch-only -Pnodoc --only-source $1"
} >"$2/fetch.log" 2>&1

# build RESULTS PLUGIN-FLAGS: unpacks the source afresh, builds it and runs its
# tests, as an ordinary user.  Takes `flags' and `options' for the rest.
build() {
  rm -rf "$1"/{units,remarks,warnings}
  mkdir -p "$1"/{remarks,warnings}
  touch "$1/units"
  chmod -R a+rwX "$1"
  inside offline "$1" "rm -rf /build/tree
    chown builder /build
    export HOME=/home/builder DEB_BUILD_OPTIONS='nodoc $options' \
      DEB_CFLAGS_APPEND='$flags $2' DEB_CXXFLAGS_APPEND='$flags $2' \
      DEB_LDFLAGS_APPEND='$flags $2'
    exec setpriv --reuid=builder --regid=builder --init-groups \
      timeout -k 10 ${BUILD_SECONDS:-1200} eatmydata sh -ec '
        dpkg-source --no-copy --no-check -x ~/*.dsc /build/tree
        cd /build/tree
        dpkg-buildpackage -Pnodoc --jobs=1 -T build-arch'" \
    >"$1/build.log" 2>&1 || return

  # Some packages ignore the verdict of their tests.
  ! grep -aEq '^(# (FAIL|ERROR)|Fail): +[1-9]|, [1-9][0-9]* tests failed out of' \
    "$1/build.log"
}
