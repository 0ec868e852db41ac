# One EventStoreDB node and one service, both reachable from this machine only. See docs/stores.md.
name: encounter-log

services:
  eventstore:
    image: eventstore/eventstore:24.10.14
    # The ordinary tags of 24.10 are built for amd64, which another processor has to emulate.
    platform: linux/amd64
    restart: unless-stopped
    environment:
      # No TLS and no accounts: whoever reaches the port can read and delete everything.
      EVENTSTORE_INSECURE: 'true'
      EVENTSTORE_CLUSTER_SIZE: '1'
      EVENTSTORE_NODE_PORT: '2113'
      EVENTSTORE_RUN_PROJECTIONS: None
      EVENTSTORE_TELEMETRY_OPTOUT: 'true'
    ports:
      - 127.0.0.1:2113:2113
    volumes:
      - events:/var/lib/eventstore
      - eventstore-logs:/var/log/eventstore
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://localhost:2113/health/live']
      interval: 5s
      timeout: 5s
      retries: 24

  service:
    build: .
    restart: unless-stopped
    depends_on:
      eventstore:
        condition: service_healthy
    # Any other setting, SECRET_KEY and ADMIN_KEY among them, comes from .env.
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: '3000'
      DATA_DIR: /data
      EVENTSTORE_URL: esdb://eventstore:2113?tls=false
      # Keys that are not set are made at the first start, and kept in the data volume.
      GENERATE_KEYS: 'true'
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    # The Dockerfile has the health check: /health/ready.

volumes:
  events:
  eventstore-logs:
  data:
