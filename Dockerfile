FROM golang:1.26.8 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/wordhunt . \
    && install -d -o 65532 -g 65532 /out/data \
    && install -d -m 1777 /out/tmp \
    && install -D -t /out/etc/ssl/certs /etc/ssl/certs/ca-certificates.crt \
    && install -D -m 644 -t /out/licenses LICENSE NOTICE puzzles/wordlists/licenses/* bot/picture/*-licence.txt adapters/web/lexend-licence.txt

FROM scratch
COPY --from=build /out/ /
USER 65532:65532
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/wordhunt"]
CMD ["serve"]
