FROM node:24-slim AS package
WORKDIR /source
COPY . .
RUN npm pack

FROM node:24-slim
RUN --mount=from=package,source=/source,target=/source \
    npm install --global /source/reckon-games-*.tgz && npm cache clean --force
# For the embedded database, which is used when there is no DATABASE_URL.
ENV RECKON_DATA=/data
RUN install -d -o node -g node -m 700 /data
VOLUME /data
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/v1/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["reckon", "serve", "--host", "0.0.0.0"]
