FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package hangman-app

FROM debian:bookworm-slim
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates curl && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 hangman && install --directory --owner hangman /data
COPY --from=build /source/target/release/hangman /usr/local/bin/
COPY LICENSE-APACHE LICENSE-MIT crates/hangman-core/data/NOTICE.txt /usr/share/doc/hangman/
USER 10001
ENV HANGMAN_DATABASE=/data/hangman.db HANGMAN_LISTEN=0.0.0.0:4567
VOLUME /data
EXPOSE 4567
HEALTHCHECK --interval=30s --timeout=5s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:4567/healthz"]
ENTRYPOINT ["hangman"]
CMD ["serve"]
