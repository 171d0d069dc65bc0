FROM node:24-slim AS build
WORKDIR /app
COPY . .
# Installing also builds. The second install keeps only what the bundle imports.
RUN npm ci --no-audit
RUN npm ci --no-audit --omit=dev --workspaces=false --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/apps/cli/dist dist
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production LETREIRO_DATA=/data
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.LETREIRO_PORT ?? process.env.PORT ?? 3000}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/lib/letreiro.js"]
CMD ["serve"]
