const SIGNALS = ['traces', 'metrics'] as const;

/** For each kind of telemetry that is switched on, how it is sent. */
export type ChosenSignals = Partial<Record<(typeof SIGNALS)[number], 'http/protobuf' | 'http/json'>>;

/**
 * Reads the standard `OTEL_*` variables. A stdio server inherits its client's, so what it cannot honour is a warning
 * and not an error.
 */
export function chosenSignals(env: NodeJS.ProcessEnv, warn: (message: string) => void): ChosenSignals {
  const read = (name: string): string | undefined => env[`OTEL_${name}`]?.trim().toLowerCase() || undefined;
  const chosen: ChosenSignals = {};
  if (read('SDK_DISABLED') === 'true') return chosen;
  for (const signal of SIGNALS) {
    const name = signal.toUpperCase();
    const hasEndpoint = read(`EXPORTER_OTLP_${name}_ENDPOINT`) ?? read('EXPORTER_OTLP_ENDPOINT');
    const exporters = read(`${name}_EXPORTER`) ?? (hasEndpoint ? 'otlp' : 'none');
    const protocol = read(`EXPORTER_OTLP_${name}_PROTOCOL`) ?? read('EXPORTER_OTLP_PROTOCOL') ?? 'http/protobuf';
    if (exporters === 'none') continue;
    if (!exporters.split(/\s*,\s*/).includes('otlp')) {
      warn(`No ${signal} are sent: OTEL_${name}_EXPORTER is "${exporters}", and only "otlp" is supported.`);
    } else if (protocol === 'http/protobuf' || protocol === 'http/json') chosen[signal] = protocol;
    else warn(`No ${signal} are sent: the OTLP protocol is "${protocol}". Use "http/protobuf" or "http/json".`);
  }
  return chosen;
}
