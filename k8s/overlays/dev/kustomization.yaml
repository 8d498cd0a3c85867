# Everything in the cluster, one replica of each and no TLS: for kind, minikube or k3d.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: parlor
resources: [../../base, ../../servers, postgres.yaml]
images:
  - { name: parlor, newTag: local }
patches:
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 1 }
  - target: { kind: Deployment, labelSelector: app.kubernetes.io/name=parlor }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 50m }
