#!/usr/bin/env bash
# Creates the namespace and whichever of an overlay's secrets it lacks, in kubectl's current cluster.
# A secret that exists is never changed, and none is shown or kept on this machine.
set -euo pipefail

usage() {
  echo "Usage: $0 dev" >&2
  echo "       $0 production <file with the Postgres password> <file with the Postgres CA certificate>" >&2
  exit 1
}

# Kubernetes hands the bytes on as they are, and cannot start a pod whose setting holds a zero byte.
plain_text() {
  [ -s "$1" ] || { echo "$1 is missing or empty." >&2 && exit 1; }
  tr -d '\0' <"$1" | cmp -s - "$1" || { echo "Save $1 as plain text in UTF-8." >&2 && exit 1; }
}

case "${1:-} $#" in
  'dev 1') ;;
  'production 3') plain_text "$2" && plain_text "$3" ;;
  *) usage ;;
esac

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
kubectl apply -f "$(dirname "$0")/base/namespace.yaml"
existing=$(kubectl get secrets -n parlor -o name)

# secret <name> <command…>: the command writes one file for each key into the current folder.
secret() {
  if grep -qx "secret/$1" <<<"$existing"; then echo "secret/$1 kept" && return; fi
  mkdir "$work/$1"
  (cd "$work/$1" && "${@:2}")
  kubectl create secret generic "$1" -n parlor --from-file="$work/$1"
}

random() {
  for key in "$@"; do openssl rand -hex 32 | tr -d '\n' >"$key"; done
}

# A certificate for these names, from an authority that signs nothing else: its key is thrown away.
certificate() {
  local names=DNS:localhost,IP:127.0.0.1 key=(-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes)
  for name in "$@"; do names+=",DNS:$name"; done
  printf 'subjectAltName=%s\nextendedKeyUsage=serverAuth,clientAuth\n' "$names" >../extensions
  {
    openssl req -x509 "${key[@]}" -days 3650 -subj "/CN=$1 authority" -keyout ../ca.key -out ca.crt &&
      openssl req "${key[@]}" -subj "/CN=$1" -keyout tls.key -out ../request &&
      openssl x509 -req -in ../request -CA ca.crt -CAkey ../ca.key -set_serial 1 -days 3650 -extfile ../extensions -out tls.crt
  } 2>../errors || { cat ../errors >&2 && exit 1; }
}

secret parlor-gateway random auth-secret admin-token
secret parlor-nats random password
secret parlor-redis random password
if [ "$1" = dev ]; then
  secret parlor-postgres random password
else
  cp "$2" "$work/password"
  cp "$3" "$work/ca.crt"
  secret parlor-postgres cp ../password .
  secret parlor-postgres-tls cp ../ca.crt .
  secret parlor-nats-tls certificate parlor-nats parlor-nats-{0,1,2}.parlor-nats-peers
  secret parlor-redis-tls certificate parlor-redis
fi
