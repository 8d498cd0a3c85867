apiVersion: v1
kind: Service
metadata: { name: parlor-nats }
spec:
  selector: { app.kubernetes.io/name: nats }
  ports: [{ name: client, port: 4222, targetPort: client }]
---
# Names each node, ready or not, so that they can find each other.
apiVersion: v1
kind: Service
metadata: { name: parlor-nats-peers }
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: nats }
  ports: [{ name: client, port: 4222, targetPort: client }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: parlor-nats }
spec:
  serviceName: parlor-nats-peers
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels: { app.kubernetes.io/name: nats }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nats }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: nats
          image: nats:2.14.5-alpine
          command: [nats-server, -c, /etc/nats/nats.conf, --name, $(POD_NAME)]
          ports:
            - { name: client, containerPort: 4222 }
            - { name: monitor, containerPort: 8222 }
          env:
            - name: POD_NAME
              valueFrom: { fieldRef: { fieldPath: metadata.name } }
            - name: PASSWORD
              valueFrom: { secretKeyRef: { name: parlor-nats, key: password } }
            - { name: QUOTED_PASSWORD, value: "'$(PASSWORD)'" }
            # Its heap is so small that Go would collect it all the time. The second keeps it under the limit.
            - { name: GOGC, value: '400' }
            - { name: GOMEMLIMIT, value: 750MiB }
          # A restarted node has caught up before the next one is replaced.
          startupProbe:
            httpGet: { port: monitor, path: /healthz }
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 120
          readinessProbe:
            httpGet: { port: monitor, path: '/healthz?js-server-only=true' }
            timeoutSeconds: 5
          livenessProbe:
            tcpSocket: { port: monitor }
          resources: { requests: { cpu: 200m, memory: 256Mi }, limits: { memory: 1Gi } }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/nats }
            - { name: data, mountPath: /data }
      volumes: [{ name: config, configMap: { name: parlor-nats-config } }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 5Gi } }
