apiVersion: v1
kind: Namespace
metadata:
  name: parlor
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # Enforcement only refuses pods; this also speaks up when their Deployment is applied.
    pod-security.kubernetes.io/warn: restricted
