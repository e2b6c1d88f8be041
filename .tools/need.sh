#!/bin/sh
# usage: need.sh PACKAGE COMMAND...
# Installs the Debian package unless one of the commands exists. Fails, without
# asking for a password, where packages cannot be installed.
package=$1
shift
for name; do
  command -v "$name" >/dev/null && exit 0
done
command -v apt-get >/dev/null || exit 1
sudo=
if [ "$(id -u)" != 0 ]; then
  sudo="sudo -n"
  $sudo true 2>/dev/null || exit 1
fi
echo "Installing $package"
$sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$package" >/dev/null
