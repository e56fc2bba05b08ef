#!/bin/sh
# Runs the Maven that Tycho needs. Whatever Maven is installed fetches it once, through the user's mirror.
set -eu
version=3.9.16
root=$(cd "$(dirname "$0")" && pwd)
home=$root/.mvn/maven/apache-maven-$version

if [ ! -x "$home/bin/mvn" ]; then
  command -v mvn >/dev/null || { echo "mvnw: install Maven first; any version will do" >&2; exit 2; }
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  (cd "$scratch" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
    -Dartifact=org.apache.maven:apache-maven:$version:tar.gz:bin -DoutputDirectory=. >&2)
  tar -xzf "$scratch"/*.tar.gz -C "$scratch"
  mkdir -p "$root/.mvn/maven"
  mv "$scratch/apache-maven-$version" "$home"
  rm -rf "$scratch"
fi
cd "$root"
exec "$home/bin/mvn" "$@"
