groups:
  - name: parlor
    rules:
      - alert: ParlorServiceDown
        expr: group by (service) (last_over_time(parlor_ready[1d])) unless group by (service) (parlor_ready)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of {{ $labels.service }} can be scraped.'
          runbook: 'Read the last line of its log, which names a bad setting or server; then run `parlor doctor` with its settings.'

      - alert: ParlorNotReady
        expr: max by (service) (parlor_ready) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of {{ $labels.service }} is ready.'
          runbook: 'Read its log or run `parlor doctor` to see whether Postgres or NATS is out, or a disk is full. If only the gateway is not ready, look for a service that is down on the System page.'

      - alert: ParlorRequestsFailing
        expr: sum(rate(parlor_operations_total{kind=~"http|frame",outcome=~"failed|unavailable"}[5m])) / sum(rate(parlor_operations_total{kind=~"http|frame"}[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'Over 2% of requests and frames end in a 5xx.'
          runbook: 'Find the operation under Errors in Grafana. For `failed`, read the error lines of the log; for `unavailable`, restart or scale the service that it calls.'

      - alert: ParlorMovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(parlor_operation_duration_seconds_bucket{kind="frame",name="action"}[5m]))) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'One move in a hundred takes over half a second.'
          runbook: 'If `battles` or the gateway uses a whole core, add a replica. Otherwise look at how long Postgres takes to commit.'

      - alert: ParlorOutboxStuck
        expr: max by (service) (parlor_outbox_depth) > 100
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Events wait in the outbox of {{ $labels.service }}.'
          runbook: "Nothing is lost. Check that JetStream is up; if its stream is full, start the consumer that lags or raise the stream's `max_bytes`."

      - alert: ParlorConsumerBehind
        expr: max by (service) (parlor_consumer_lag) > 1000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} is over 1,000 events behind.'
          runbook: 'If the lag is falling, it is catching up after an outage or a republish. If not, add a replica of that service.'

      - alert: ParlorEventsParked
        expr: max by (service) (parlor_parked_events) > 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} has parked an event.'
          runbook: 'A reward or a rating may be missing. Read the error on the System page, deploy a fix, then press Retry.'

      - alert: ParlorQueueStalled
        expr: max by (mode) (parlor_queue_depth) >= 10 unless sum by (mode) (increase(parlor_queue_wait_seconds_count[5m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Ten or more wait in the {{ $labels.mode }} queue, and nobody is matched.'
          runbook: 'Check that the queues are not paused, then read the log of `matchmaking` for a failing job.'

      - alert: ParlorSocketsNearLimit
        expr: parlor_sockets > 40000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'The gateway at {{ $labels.instance }} holds over 40,000 of its 50,000 sockets.'
          runbook: 'Add a gateway replica. Open sockets stay where they are, so replace the full one to spread them.'
