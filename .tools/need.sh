#!/bin/sh
# usage: need.sh PACKAGE COMMAND...
# Installs the Debian package unless one of the commands exists. Where packages
# cannot be installed it says why and fails, without asking for a password.
package=$1
shift
for name; do
  command -v "$name" >/dev/null && exit 0
done

fail() {
  echo "Could not install $package: $1" >&2
  exit 1
}

echo "Found no $1. Installing Debian's package $package with apt-get."
command -v apt-get >/dev/null || fail "this system has no apt-get."
sudo=
if [ "$(id -u)" != 0 ]; then
  sudo="sudo -n"
  $sudo true 2>/dev/null || fail "that needs root. Run: sudo apt-get install $package"
fi
# One broken source fails the update, though the package may come from another.
output=$(
  exec 2>&1
  $sudo apt-get update -q
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -q "$package"
) || fail "apt-get said:
$output"
