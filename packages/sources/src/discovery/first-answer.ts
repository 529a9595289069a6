import type { Run, RunResult } from '@verbport/schema-core';

/**
 * Guards a program that may ignore its arguments and do its work. Unless its first answer is help, that answer is
 * given again for `--help` and `--version`, and the program is not started for them.
 */
export function reusingFirstAnswer(run: Run): Run {
  let first: Promise<RunResult> | undefined;
  return async (args, options) => {
    if (!first) {
      // Translated help might not be recognised as help, and Python would leave a __pycache__ beside a script.
      first = run(args, { ...options, env: { ...options?.env, LANGUAGE: 'en', PYTHONDONTWRITEBYTECODE: '1' } });
      return first;
    }
    if (args.length !== 1 || (args[0] !== '--help' && args[0] !== '--version')) return run(args, options);
    const [answer, { printsHelp }] = await Promise.all([first, import('@verbport/adapters-help')]);
    return printsHelp(answer) ? run(args, options) : answer;
  };
}
