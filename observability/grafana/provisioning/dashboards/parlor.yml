apiVersion: 1
providers:
  - name: Parlor
    type: file
    options: { path: /etc/grafana/dashboards }
