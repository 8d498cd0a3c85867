apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: parlor }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: parlor }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
  behavior:
    # Each gateway that leaves makes its players reconnect, so shrink slowly.
    scaleDown:
      stabilizationWindowSeconds: 600
      policies: [{ type: Pods, value: 1, periodSeconds: 120 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: parlor }
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: parlor }
