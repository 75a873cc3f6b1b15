FROM golang:1.26.8 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/wordhunt . \
    && install -d -o 65532 -g 65532 /out/data \
    && install -d -m 1777 /out/tmp \
    && install -D -t /out/etc/ssl/certs /etc/ssl/certs/ca-certificates.crt \
    && CGO_ENABLED=0 packaging/copy-licenses /out/licenses

FROM scratch
COPY --from=build /out/ /
USER 65532:65532
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/wordhunt"]
CMD ["serve"]
