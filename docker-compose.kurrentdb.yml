# Laid over docker-compose.yml, this runs KurrentDB 26.0 on the same events. See docs/stores.md before upgrading.
services:
  # KurrentDB's image runs as user 1001, and EventStoreDB's wrote its files as user 1000.
  hand-over:
    image: &image kurrentplatform/kurrentdb:26.0.3
    user: root
    entrypoint: [chown, -R, '1001:1001', /var/lib/kurrentdb]
    network_mode: none
    volumes:
      - events:/var/lib/kurrentdb

  eventstore:
    image: *image
    platform: !reset null
    depends_on:
      hand-over:
        condition: service_completed_successfully
    environment: !override
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_CLUSTER_SIZE: '1'
      KURRENTDB_NODE_PORT: '2113'
      KURRENTDB_RUN_PROJECTIONS: None
      KURRENTDB_TELEMETRY_OPTOUT: 'true'
    # The image reads /var/lib/kurrentdb. With the volume left at the old path, it would start an empty database.
    volumes: !override
      - events:/var/lib/kurrentdb
      - kurrentdb-logs:/var/log/kurrentdb

volumes:
  kurrentdb-logs:
