# One image for every service: `serve <service>`, `migrate`, or `start` for all of them in one process.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit
COPY . .
RUN node tools/nx.mjs run-many -t build

FROM node:24-bookworm-slim AS packages
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts --no-audit

FROM node:24-bookworm-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/home/node/data
COPY --from=packages /app/node_modules node_modules
COPY package.json LICENSE ./
COPY bin bin
COPY --from=build /app/dist dist
# The base image's "node", by number so that Kubernetes can tell that it is not root.
USER 1000:1000
# A new volume takes its owner from the folder that it is mounted on.
RUN mkdir -p -m 700 "$DATA_DIR"
EXPOSE 3000
ENTRYPOINT ["node", "/app/bin/parlor.js"]
CMD ["start"]
