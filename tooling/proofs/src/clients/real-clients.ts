import { join } from 'node:path';
import { installPackages } from '@verbport/test-kit';
import type { ModelApi } from './mock-model.js';
import { geminiApi, messagesApi, responsesApi } from './model-apis.js';

/** A published client, and how to make it hold one conversation with a model on loopback. */
export interface RealClient {
  /** As `verbport install` names it. */
  readonly id: string;
  readonly api: ModelApi;
  /** `install --hook` covers its shell tool. */
  readonly takesHook?: boolean;
  /** Its own settings, by path from the home folder. `install` adds to them. */
  readonly files: (modelUrl: string) => Record<string, string>;
  readonly env: (modelUrl: string) => Record<string, string>;
  readonly command: readonly [string, ...string[]];
}

const CLAUDE = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
const PROMPT = 'Mind the shop.';

/** Installs the three clients outside the checkout, once. They come to about 800 MB. */
export function installRealClients(): RealClient[] {
  const folder = installPackages([`${CLAUDE}@2.1.358`, '@openai/codex@0.177.3', '@google/gemini-cli@0.72.0']);
  const modules = join(folder, 'node_modules');
  return [
    {
      id: 'claude-code',
      api: messagesApi,
      takesHook: true,
      files: () => ({}),
      env: (url) => ({
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: 'dummy',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        DISABLE_AUTOUPDATER: '1',
        DISABLE_TELEMETRY: '1',
        ENABLE_TOOL_SEARCH: 'false',
      }),
      command: [
        join(modules, CLAUDE, 'claude'),
        '--print',
        PROMPT,
        '--permission-mode',
        'default',
        '--allowedTools',
        'mcp__shop,mcp__remote',
      ],
    },
    {
      id: 'codex',
      api: responsesApi,
      files: (url) => ({
        '.codex/config.toml': [
          'model = "mock"',
          'model_provider = "mock"',
          'check_for_update_on_startup = false',
          // Its first request would otherwise go out without the tools of a server that a busy machine starts slowly.
          'mcp_optional_startup_grace_ms = 0',
          'analytics.enabled = false',
          `model_providers.mock = { name = "mock", base_url = "${url}", env_key = "MOCK_KEY", wire_api = "responses" }`,
        ].join('\n'),
      }),
      env: () => ({ MOCK_KEY: 'dummy' }),
      command: [process.execPath, join(modules, '@openai/codex/bin/codex.js'), 'exec', '--skip-git-repo-check', PROMPT],
    },
    {
      id: 'gemini',
      api: geminiApi,
      files: () => ({
        '.gemini/settings.json': JSON.stringify({
          security: { auth: { selectedType: 'gemini-api-key' } },
          privacy: { usageStatisticsEnabled: false },
          general: { enableAutoUpdate: false },
        }),
      }),
      env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'dummy', GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
      command: [
        process.execPath,
        join(modules, '@google/gemini-cli/bundle/gemini.js'),
        ...['--model', 'gemini-2.5-flash', '--approval-mode', 'yolo', '--prompt', PROMPT],
      ],
    },
  ];
}
