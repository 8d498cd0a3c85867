apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: parlor-nats }
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: nats }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: nats-peers }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: nats } }
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{ podSelector: { matchLabels: { app.kubernetes.io/name: nats } } }]
      ports: [{ port: 6222 }]
  egress:
    - to: [{ podSelector: { matchLabels: { app.kubernetes.io/name: nats } } }]
      ports: [{ port: 6222 }]
