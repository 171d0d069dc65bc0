import { createServer, type Server } from 'node:http';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { RefusalCode } from '@letreiro/core';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** Hears how each command ended, and how long it took. */
export type OnCommand = (result: 'ok' | RefusalCode, ms: number) => void;

/** The event loop is sampled this often, and an idle one is this late by definition. */
const SAMPLE_MS = 10;

/** What the server has just now. */
export interface Census {
  connections: () => number;
  rooms: () => number;
}

/** Prometheus metrics, and the HTTP server that shows them once it is told to listen. */
export function createMetrics(census: Census): { http: Server; onCommand: OnCommand } {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });

  const delay = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  delay.enable();
  gauge('letreiro_event_loop_lag_seconds', '99th percentile since the last scrape', () => {
    const lateMs = delay.percentile(99) / 1e6 - SAMPLE_MS;
    delay.reset();
    return Math.max(0, lateMs) / 1000;
  });
  gauge('letreiro_connections', 'Open socket connections', census.connections);
  gauge('letreiro_rooms', 'Rooms in memory', census.rooms);
  gauge('process_resident_memory_bytes', 'Resident memory', () => process.memoryUsage.rss());
  const commands = new Counter({
    name: 'letreiro_commands_total',
    help: 'Commands, by "ok" or their refusal code',
    labelNames: ['result'],
    registers,
  });
  const acks = new Histogram({
    name: 'letreiro_ack_seconds',
    help: 'From the arrival of a command to its acknowledgement',
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers,
  });

  const http = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    void registry
      .metrics()
      .then((text) => response.writeHead(200, { 'Content-Type': registry.contentType }).end(text));
  });
  return {
    http: http.on('close', () => delay.disable()),
    onCommand(result, ms) {
      commands.inc({ result });
      acks.observe(ms / 1000);
    },
  };
}
