import { setTimeout as sleep } from 'node:timers/promises';
import { DiagLogLevel, diag, metrics, propagation, trace } from '@opentelemetry/api';
import { getNumberFromEnv, setGlobalErrorHandler, W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPMetricExporter as JsonMetrics } from '@opentelemetry/exporter-metrics-otlp-http';
import { OTLPMetricExporter as ProtobufMetrics } from '@opentelemetry/exporter-metrics-otlp-proto';
import { OTLPTraceExporter as JsonTraces } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufTraces } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  envDetector,
  type Resource,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { MeterProvider, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';
import type { Service } from '@verbport/mcp-server';
import { instrument } from '@verbport/mcp-server/telemetry';
import { messageOf } from '@verbport/schema-core';
import { warn } from '../terminal/print.js';
import type { ChosenSignals } from './chosen-signals.js';

// A client kills a stdio server that is slow to exit, so a collector that is down gets no longer than this.
const LAST_EXPORT_MS = 1500;
const QUIET_MS = 600_000;

/** Sends a service's telemetry by OTLP. It gives the function that sends what is left. */
export function startExporters(service: Service, signals: ChosenSignals): () => Promise<void> {
  const report = reportFaults();
  // Not the detector of the process, which would send our command line.
  const own = { 'service.name': 'verbport', 'service.version': service.version };
  const resource = defaultResource()
    .merge(resourceFromAttributes({ ...own, 'service.instance.id': crypto.randomUUID() }))
    .merge(detectResources({ detectors: [envDetector] }));
  const providers = [
    ...(signals.traces ? [startTraces(resource, signals.traces === 'http/json')] : []),
    ...(signals.metrics ? [startMetrics(resource, signals.metrics === 'http/json')] : []),
  ];
  instrument(service);
  return async () => {
    const sent = Promise.all(providers.map((provider) => provider.shutdown().catch(report)));
    if (!(await Promise.race([sent, sleep(LAST_EXPORT_MS)]))) report('The collector did not take the last export.');
  };
}

function startTraces(resource: Resource, isJson: boolean): BasicTracerProvider {
  const spanProcessors = [new BatchSpanProcessor(isJson ? new JsonTraces() : new ProtobufTraces())];
  const provider = new BasicTracerProvider({ resource, spanProcessors });
  trace.setGlobalTracerProvider(provider);
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  return provider;
}

function startMetrics(resource: Resource, isJson: boolean): MeterProvider {
  const milliseconds = (name: string, usual: number): number => Math.max(0, getNumberFromEnv(name) ?? 0) || usual;
  const exportIntervalMillis = milliseconds('OTEL_METRIC_EXPORT_INTERVAL', 60_000);
  const reader = new PeriodicExportingMetricReader({
    exporter: isJson ? new JsonMetrics() : new ProtobufMetrics(),
    exportIntervalMillis,
    exportTimeoutMillis: Math.min(exportIntervalMillis, milliseconds('OTEL_METRIC_EXPORT_TIMEOUT', 30_000)),
  });
  const provider = new MeterProvider({ resource, readers: [reader] });
  metrics.setGlobalMeterProvider(provider);
  return provider;
}

// By itself the SDK says nothing of a wrong variable or a collector that is down. An outage must not flood the log.
function reportFaults(): (fault: unknown) => void {
  const toldAt = new Map<string, number>();
  const report = (fault: unknown): void => {
    const message = messageOf(fault instanceof AggregateError ? fault.errors[0] : fault);
    if (performance.now() - (toldAt.get(message) ?? -QUIET_MS) < QUIET_MS) return;
    toldAt.set(message, performance.now());
    warn(`OpenTelemetry: ${message}`);
  };
  setGlobalErrorHandler(report);
  const ignore = (): void => {};
  diag.setLogger({ error: report, warn: report, info: ignore, debug: ignore, verbose: ignore }, DiagLogLevel.WARN);
  return report;
}
