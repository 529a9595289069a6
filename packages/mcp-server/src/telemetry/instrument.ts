import {
  type Attributes,
  context,
  metrics,
  propagation,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from '@opentelemetry/api';
import type { Service } from '../service.js';
import { hostOf } from '../sharing.js';
import type { EndedCall } from './observer.js';

const SCOPE = '@verbport/mcp-server';
// A call takes from milliseconds to an hour, and so may a person.
const SECONDS = {
  unit: 's',
  advice: { explicitBucketBoundaries: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 900, 3600] },
};

/** Records a service's calls through the global OpenTelemetry API. Register your SDK's providers first. */
export function instrument(service: Service): void {
  const { sharing } = hostOf(service);
  const [tracer, meter] = [trace.getTracer(SCOPE), metrics.getMeter(SCOPE)];
  const calls = meter.createCounter('verbport.calls', { unit: '{call}', description: 'Calls that have ended' });
  const running = meter.createUpDownCounter('verbport.calls.running', {
    unit: '{call}',
    description: 'Calls that are running',
  });
  const duration = meter.createHistogram('verbport.call.duration', { ...SECONDS, description: 'How long calls ran' });
  const wait = meter.createHistogram('verbport.approval.duration', {
    ...SECONDS,
    description: 'How long calls waited for a person',
  });
  meter
    .createObservableUpDownCounter('verbport.approvals.waiting', {
      unit: '{call}',
      description: 'Calls in the approval queue',
    })
    .addCallback((result) => sharing.queue && result.observe(sharing.queue.length()));

  sharing.observer = {
    onStart: () => running.add(1),
    onEnd: (call) => {
      const endedAt = performance.now();
      const { askedAt, answeredAt = endedAt, startedAt } = call;
      const labels = labelsOf(call);
      calls.add(1, labels);
      if (askedAt !== undefined) wait.record((answeredAt - askedAt) / 1000, labels);
      if (startedAt !== undefined) {
        running.add(-1);
        duration.record((endedAt - startedAt) / 1000, labels);
      }
      recordSpans(tracer, call, endedAt);
    },
  };
}

// Each attribute has few values, so that the number of metric series stays bounded.
function labelsOf(call: EndedCall): Attributes {
  return withoutAbsent({
    'verbport.verb': call.verb,
    'verbport.effect': call.effect,
    'verbport.decision': call.decision,
    'verbport.approved_by': call.approvedBy,
    'verbport.status': call.status,
    'error.type': call.code,
  });
}

// They are made at the end, when the verb that names them is known. A call that never ends then leaves no span open.
function recordSpans(tracer: Tracer, call: EndedCall, endedAt: number): void {
  const { verb, meta = {}, askedAt, answeredAt = endedAt, startedAt } = call;
  const parent = propagation.extract(context.active(), meta);
  const attributes = withoutAbsent({
    ...labelsOf(call),
    'verbport.caller': call.caller,
    'verbport.persona': call.persona,
    'verbport.approver': call.approver,
    'verbport.sandbox': call.sandbox,
    'process.exit.code': call.exitCode,
  });
  const options = { kind: SpanKind.SERVER, startTime: call.begunAt, attributes };
  const span = tracer.startSpan(verb === undefined ? 'call' : `call ${verb}`, options, parent);
  const inCall = trace.setSpan(parent, span);
  if (askedAt !== undefined) tracer.startSpan('approval', { startTime: askedAt }, inCall).end(answeredAt);
  if (startedAt !== undefined) tracer.startSpan('run', { startTime: startedAt }, inCall).end(endedAt);
  // A refusal is the gate at work, and no fault.
  if (call.status === 'failed' || call.status === 'unknown') span.setStatus({ code: SpanStatusCode.ERROR });
  span.end(endedAt);
}

function withoutAbsent(attributes: Attributes): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== undefined));
}
