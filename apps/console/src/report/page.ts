import { createHash } from 'node:crypto';
import { VERSION } from '../version.js';
import type { ReportData } from './gather.js';
import { amount, html } from './markup.js';
import { renderGaps, renderPersonas, renderSafeguards } from './overview.js';
import { SCRIPT } from './page-script.js';
import { STYLE } from './page-style.js';
import { renderSandboxes } from './sandboxes.js';
import { renderVerbs } from './verbs.js';

/** The whole report as one page. The same set-up gives the same bytes. */
export function renderPage(report: ReportData): string {
  const { sources } = report;
  const names = sources.map(({ name }) => name).join(', ');
  const total = (key: 'verbs' | 'gaps'): number => sources.reduce((sum, source) => sum + source[key].length, 0);
  const body = html`${renderPersonas(report)}\n${renderSafeguards(report)}${renderSandboxes(report.sandboxes)}\n${renderVerbs(report)}\n${renderGaps(report)}`;
  const [script, style] = [SCRIPT, STYLE].map((text) => `'sha256-${sha256(text, 'base64')}'`);
  const policy = `default-src 'none'; script-src ${script}; style-src ${style}; base-uri 'none'; form-action 'none'`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Agent access: ${names}</title>
<style>${{ html: STYLE }}</style>
</head>
<body>
<header><p>Agent access report</p><h1>${names}</h1>
<nav><a href="#verbs">${amount(total('verbs'), 'verb')}</a> <a href="#gaps">${amount(total('gaps'), 'gap')}</a> <a href="#tokens">Token cost</a></nav>
</header>
<main>${body}</main>
<footer><p class="signature"><span>Approved by</span><span>Date</span></p>
<p>Verbport ${VERSION} · fingerprint <code>${sha256(body.html, 'hex').slice(0, 16)}</code>, which changes with anything on this page.</p></footer>
<script>${{ html: SCRIPT }}</script>
</body>
</html>
`.html;
}

function sha256(text: string, encoding: 'base64' | 'hex'): string {
  return createHash('sha256').update(text).digest(encoding);
}
