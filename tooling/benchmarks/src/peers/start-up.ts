import { execFileSync } from 'node:child_process';
import { type Findings, interleave, median, medianRatio, type Panel, show } from './measure.js';
import { type Server, withServer } from './servers.js';
import type { Subjects } from './subjects.js';

const ROUNDS = 12;

/** The time from spawn to the answer to `tools/list`, and the resident memory at that moment. */
export async function measureStartUp(subjects: Subjects): Promise<Findings> {
  const [small, large] = [await subjects.small(), await subjects.large()];
  const samples = await interleave(ROUNDS, {
    ours: () => start(small),
    large: () => start(large),
    incur: () => start(subjects.incur()),
    sdkAlone: () => start(subjects.sdkAlone()),
  });
  type Name = keyof typeof samples;
  const times = (name: Name): number[] => samples[name].map(({ ms }) => ms);
  const ms = (name: Name): number => median(times(name));
  const mb = (name: Name): number => median(samples[name].map((sample) => sample.mb));
  const toIncur = medianRatio(times('ours'), times('incur'));
  const toSmall = medianRatio(times('large'), times('ours'));
  const bars = (value: (name: Name) => number): Panel['bars'] => [
    { label: 'Verbport', value: value('ours'), isOurs: true },
    { label: 'incur', value: value('incur'), isOurs: false },
    { label: 'SDK alone', value: value('sdkAlone'), isOurs: false },
  ];
  return {
    rows: [
      {
        measure: 'Spawn to `tools/list`, 300 verbs',
        result: `${show(toIncur, 2)}x incur: ${show(ms('ours'))} ms (incur ${show(ms('incur'))}, SDK alone ${show(ms('sdkAlone'))})`,
        target: 'at most 0.5x',
        isMet: toIncur <= 0.5,
      },
      {
        measure: 'Memory then',
        result: `${show(mb('ours'))} MB (incur ${show(mb('incur'))}, SDK alone ${show(mb('sdkAlone'))})`,
        target: 'at most 75 MB',
        isMet: mb('ours') <= 75,
      },
      {
        measure: 'Spawn to `tools/list`, 17,000 verbs',
        result: `${show(toSmall, 2)}x the time at 300: ${show(ms('large'))} ms, ${show(mb('large'))} MB`,
        target: 'at most 1.5x',
        isMet: toSmall <= 1.5,
      },
    ],
    panels: [
      { title: 'Spawn to tools/list, ms', bars: bars(ms) },
      { title: 'Memory, MB', bars: bars(mb) },
    ],
  };
}

function start(server: Server): Promise<{ ms: number; mb: number }> {
  return withServer(server, ({ pid, startMs }) => {
    const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' }));
    return { ms: startMs, mb: kilobytes / 1024 };
  });
}
