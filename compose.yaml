services:
  bot:
    build: .
    env_file:
      - path: .env
        required: false
    environment:
      BOT_TOKEN: ${BOT_TOKEN:?put the token from @BotFather in .env, as in .env.example}
      REDIS_URL: redis://redis:6379/0
      LISTEN_HOST: 0.0.0.0
      PORT: "8080"
    # For /healthz, /metrics and a proxy on this machine that passes webhooks on.
    ports:
      - 127.0.0.1:${PORT:-8080}:8080
    depends_on:
      redis:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import http.client as h; c = h.HTTPConnection('127.0.0.1', 8080); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)
      interval: 30s
      timeout: 5s
      start_period: 60s
    init: true
    stop_grace_period: 20s
    restart: unless-stopped
    logging: &capped-logs
      driver: local

  redis:
    image: redis:7.4-alpine
    # An update is acknowledged once Redis has answered, so by then the write must be on disk.
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      timeout: 3s
      start_period: 60s
    restart: unless-stopped
    logging: *capped-logs

volumes:
  redis:
