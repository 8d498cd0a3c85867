apiVersion: v1
kind: Service
metadata: { name: parlor-gateway }
spec:
  selector: { app.kubernetes.io/name: parlor, app.kubernetes.io/component: gateway }
  ports: [{ name: http, port: 80, targetPort: http }]
---
# Any gateway serves any player, and pings its sockets, so neither sticky sessions nor long timeouts are needed.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: parlor
  # These two controllers pass WebSockets on only when told to.
  annotations:
    nginx.org/websocket-services: parlor-gateway
    projectcontour.io/websocket-routes: /
spec:
  rules:
    - host: parlor.localhost
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: parlor-gateway, port: { name: http } } }
