#!/usr/bin/env bash
# Replaces one of the gateway's two secrets in kubectl's current cluster, and restarts the gateways one by one.
# The other is left alone, nobody is signed out, and no secret is shown or kept on this machine.
set -euo pipefail

case "${1:-} $#" in
  'admin-token 1' | 'auth-secret 1') ;;
  *) echo "Usage: $0 admin-token|auth-secret" >&2 && exit 1 ;;
esac

stored() { kubectl -n parlor get secret parlor-gateway -o "jsonpath={.data.$1}"; }

value=$(openssl rand -hex 32 | tr -d '\n' | openssl base64 -A)
data="\"$1\":\"$value\""
if [ "$1" = auth-secret ]; then
  # Only tokens from version 0.1.0 need an earlier secret, so the first one is the one to keep.
  previous=$(stored previous-auth-secret)
  [ -n "$previous" ] || previous=$(stored auth-secret)
  data+=",\"previous-auth-secret\":\"$previous\""
fi
printf '{"data":{%s}}' "$data" | kubectl -n parlor patch secret parlor-gateway --patch-file /dev/stdin
kubectl -n parlor rollout restart deployment -l app.kubernetes.io/component=gateway
