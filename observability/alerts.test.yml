# Each rule is quiet at first and then fires, only for the series that is in trouble.
rule_files: [alerts.yml]

tests:
  - name: ParlorServiceDown
    interval: 1m
    input_series:
      - { series: 'parlor_ready{service="decks",instance="a"}', values: 1x9 stale }
      - { series: 'parlor_ready{service="battles",instance="b"}', values: 1x9 stale }
      - { series: 'parlor_ready{service="battles",instance="c"}', values: 1x40 }
    alert_rule_test:
      - { alertname: ParlorServiceDown, eval_time: 11m, exp_alerts: [] }
      - alertname: ParlorServiceDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: { severity: critical, service: decks }
            exp_annotations:
              summary: 'No replica of decks can be scraped.'
              runbook: 'Read the last line of its log, which names a bad setting or server; then run `parlor doctor` with its settings.'

  - name: ParlorNotReady
    interval: 1m
    input_series:
      - { series: 'parlor_ready{service="decks",instance="a"}', values: 1x9 0x30 }
      - { series: 'parlor_ready{service="battles",instance="b"}', values: 0x40 }
      - { series: 'parlor_ready{service="battles",instance="c"}', values: 1x40 }
    alert_rule_test:
      - { alertname: ParlorNotReady, eval_time: 11m, exp_alerts: [] }
      - alertname: ParlorNotReady
        eval_time: 13m
        exp_alerts:
          - exp_labels: { severity: critical, service: decks }
            exp_annotations:
              summary: 'No replica of decks is ready.'
              runbook: 'Read its log or run `parlor doctor` to see whether Postgres or NATS is out, or a disk is full. If only the gateway is not ready, look for a service that is down on the System page.'

  - name: ParlorRequestsFailing
    interval: 1m
    input_series:
      - { series: 'parlor_operations_total{kind="http",outcome="ok"}', values: 0+100x40 }
      - { series: 'parlor_operations_total{kind="http",outcome="refused"}', values: 0+50x40 }
      - { series: 'parlor_operations_total{kind="frame",outcome="unavailable"}', values: 0+1x10 30+20x29 }
    alert_rule_test:
      - { alertname: ParlorRequestsFailing, eval_time: 10m, exp_alerts: [] }
      - alertname: ParlorRequestsFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: 'Over 2% of requests and frames end in a 5xx.'
              runbook: 'Find the operation under Errors in Grafana. For `failed`, read the error lines of the log; for `unavailable`, restart or scale the service that it calls.'

  - name: ParlorMovesSlow
    interval: 1m
    input_series:
      - {
          series: 'parlor_operation_duration_seconds_bucket{kind="frame",name="action",le="0.5"}',
          values: 0+100x10 1090+90x29,
        }
      - {
          series: 'parlor_operation_duration_seconds_bucket{kind="frame",name="action",le="1"}',
          values: 0+100x40,
        }
      - {
          series: 'parlor_operation_duration_seconds_bucket{kind="frame",name="action",le="+Inf"}',
          values: 0+100x40,
        }
    alert_rule_test:
      - { alertname: ParlorMovesSlow, eval_time: 15m, exp_alerts: [] }
      - alertname: ParlorMovesSlow
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: 'One move in a hundred takes over half a second.'
              runbook: 'If `battles` or the gateway uses a whole core, add a replica. Otherwise look at how long Postgres takes to commit.'

  - name: ParlorOutboxStuck
    interval: 1m
    input_series:
      - { series: 'parlor_outbox_depth{service="battles"}', values: 3x9 500x30 }
      - { series: 'parlor_outbox_depth{service="decks"}', values: 3x40 }
    alert_rule_test:
      - { alertname: ParlorOutboxStuck, eval_time: 13m, exp_alerts: [] }
      - alertname: ParlorOutboxStuck
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning, service: battles }
            exp_annotations:
              summary: 'Events wait in the outbox of battles.'
              runbook: "Nothing is lost. Check that JetStream is up; if its stream is full, start the consumer that lags or raise the stream's `max_bytes`."

  - name: ParlorConsumerBehind
    interval: 1m
    input_series:
      - { series: 'parlor_consumer_lag{service="collection"}', values: 10x9 5000x30 }
      - { series: 'parlor_consumer_lag{service="decks"}', values: 10x9 5000x4 10x25 }
    alert_rule_test:
      - { alertname: ParlorConsumerBehind, eval_time: 18m, exp_alerts: [] }
      - alertname: ParlorConsumerBehind
        eval_time: 21m
        exp_alerts:
          - exp_labels: { severity: warning, service: collection }
            exp_annotations:
              summary: 'collection is over 1,000 events behind.'
              runbook: 'If the lag is falling, it is catching up after an outage or a republish. If not, add a replica of that service.'

  - name: ParlorEventsParked
    interval: 1m
    input_series:
      - { series: 'parlor_parked_events{service="accounts"}', values: 0x9 1x30 }
      - { series: 'parlor_parked_events{service="decks"}', values: 0x40 }
    alert_rule_test:
      - { alertname: ParlorEventsParked, eval_time: 9m, exp_alerts: [] }
      - alertname: ParlorEventsParked
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: warning, service: accounts }
            exp_annotations:
              summary: 'accounts has parked an event.'
              runbook: 'A reward or a rating may be missing. Read the error on the System page, deploy a fix, then press Retry.'

  - name: ParlorQueueStalled
    interval: 1m
    input_series:
      - { series: 'parlor_queue_depth{mode="ranked"}', values: 2x9 20x30 }
      - { series: 'parlor_queue_wait_seconds_count{mode="ranked"}', values: 8x40 }
      - { series: 'parlor_queue_depth{mode="casual"}', values: 20x40 }
      - { series: 'parlor_queue_wait_seconds_count{mode="casual"}', values: 0+4x40 }
    alert_rule_test:
      - { alertname: ParlorQueueStalled, eval_time: 13m, exp_alerts: [] }
      - alertname: ParlorQueueStalled
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning, mode: ranked }
            exp_annotations:
              summary: 'Ten or more wait in the ranked queue, and nobody is matched.'
              runbook: 'Check that the queues are not paused, then read the log of `matchmaking` for a failing job.'

  - name: ParlorSocketsNearLimit
    interval: 1m
    input_series:
      - { series: 'parlor_sockets{instance="a"}', values: 30000x9 45000x30 }
      - { series: 'parlor_sockets{instance="b"}', values: 30000x40 }
    alert_rule_test:
      - { alertname: ParlorSocketsNearLimit, eval_time: 13m, exp_alerts: [] }
      - alertname: ParlorSocketsNearLimit
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations:
              summary: 'The gateway at a holds over 40,000 of its 50,000 sockets.'
              runbook: 'Add a gateway replica. Open sockets stay where they are, so replace the full one to spread them.'
