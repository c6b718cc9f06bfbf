# Any image with Rust 1.89 or later, a C linker and glibc's static libraries will do.
ARG BUILDER=docker.io/library/rust:1.95-slim-bookworm

FROM ${BUILDER} AS build
WORKDIR /build

# Dependencies first, against empty sources, so that this layer lasts until the lock file changes.
# Naming the target keeps the static linking away from build scripts and macros.
ENV RUSTFLAGS="-C target-feature=+crt-static -C strip=symbols"
COPY Cargo.toml Cargo.lock ./
COPY bindings/python/Cargo.toml bindings/python/
COPY bindings/wasm/Cargo.toml bindings/wasm/
RUN mkdir src bindings/python/src bindings/wasm/src \
    && touch src/lib.rs bindings/python/src/lib.rs bindings/wasm/src/lib.rs \
    && cargo build --release --locked --lib --target "$(rustc --print host-tuple)"

COPY src src
COPY web web
RUN touch src/lib.rs \
    && cargo build --release --locked --target "$(rustc --print host-tuple)" \
    && cp "target/$(rustc --print host-tuple)/release/sudokud" /sudokud

FROM scratch
COPY --from=build /sudokud /sudokud
COPY LICENSE /LICENSE
USER 65532:65532
ENV SUDOKUD_HOST=::
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=2s CMD ["/sudokud", "healthcheck", "--running"]
ENTRYPOINT ["/sudokud"]
