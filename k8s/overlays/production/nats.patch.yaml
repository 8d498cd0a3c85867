apiVersion: apps/v1
kind: StatefulSet
metadata: { name: parlor-nats }
spec:
  replicas: 3
  template:
    spec:
      # Two nodes on one machine would lose the quorum together.
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: { app.kubernetes.io/name: nats }
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: nats }
      containers:
        - name: nats
          command: [nats-server, -c, /etc/nats/cluster.conf, --name, $(POD_NAME)]
          ports: [{ name: cluster, containerPort: 6222 }]
          volumeMounts: [{ name: tls, mountPath: /etc/nats-tls, readOnly: true }]
      volumes: [{ name: tls, secret: { secretName: parlor-nats-tls } }]
