# From the root of the repository: docker build -f Docker/Dockerfile -t frontdesk .

# The binary links the system's libraries, so both images must be the same release of Debian.
ARG BUILD_IMAGE=swift:6.3-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libpq-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY Package.swift openapi.yaml ./
COPY Sources Sources
# Not built here, but SwiftPM refuses a manifest whose test targets are missing.
COPY Tests Tests
RUN swift build -c release --traits Postgres --static-swift-stdlib --product frontdesk \
    && strip -o /frontdesk .build/release/frontdesk

FROM ${RUNTIME_IMAGE}
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates libcurl4 libpq5 libsqlite3-0 tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 frontdesk \
    && useradd --uid 10001 --gid 10001 --home-dir /data --no-log-init --shell /usr/sbin/nologin frontdesk \
    && install --directory --owner 10001 --group 10001 /data
COPY --from=build /frontdesk /usr/local/bin/frontdesk

# A number, because Kubernetes cannot check `runAsNonRoot` against a name.
USER 10001:10001
WORKDIR /data
VOLUME /data
# The port is left unset, so that a platform's PORT takes effect.
ENV FRONTDESK_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["frontdesk", "healthcheck"]
ENTRYPOINT ["frontdesk"]
CMD ["serve"]
