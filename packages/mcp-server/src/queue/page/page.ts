import { crypto } from '../../crypto.js';
import { CALLS_SCRIPT } from './calls-script.js';
import { LISTS_SCRIPT } from './lists-script.js';
import { SESSION_SCRIPT } from './session-script.js';
import { STYLE } from './style.js';

const SCRIPT = `{${LISTS_SCRIPT}${CALLS_SCRIPT}${SESSION_SCRIPT}}`;

const TOKEN_FORM = `<form class="row" id="token-form">
<label class="wide">Your token<input type="password" name="token" autocomplete="current-password" required></label>
<button>Sign in</button></form><p class="note">It is kept in this tab until you close it.</p>`;

const WAYS_IN = {
  token: TOKEN_FORM,
  issuer: `<button class="primary" id="issuer">Sign in with your company account</button>${TOKEN_FORM}`,
  link: '<p>Run <code>verbport approvals --open</code> in a terminal. It opens this page, signed in.</p>',
};

const CALL = `<article class="card call" tabindex="0">
<div class="row"><h3></h3><span class="badge"></span><small class="left"></small></div>
<pre class="command"></pre><dl></dl>
<div class="row actions"><button class="primary" name="approve">Approve</button><button class="danger" name="decline">Decline</button>
<button class="link" name="grant">Also allow calls like this</button></div>
<form class="row" name="decline" hidden><label class="wide">Reason, which the agent is told<input name="reason" maxlength="2000" autocomplete="off"></label>
<button class="danger">Decline the call</button><button type="reset">Back</button></form>
<form class="row" name="grant" hidden><p class="note"></p>
<label>For minutes<input name="minutes" type="number" min="1" max="1440" value="15" required></label>
<label>At most this many calls<input name="calls" type="number" min="1" max="10000" placeholder="No limit"></label>
<button class="primary">Approve and grant</button><button type="reset">Back</button></form>
<p class="problem" role="alert"></p><p class="verdict" role="status"></p></article>`;

/** The approvals page. It is the same for everyone: the script fetches the calls, and sets every value as text. */
export function pageResponse(wayIn: keyof typeof WAYS_IN): Response {
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Approvals</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<header><div><p class="eyebrow">Agent approvals</p><h1>Verbport</h1></div>
<p class="note" id="session" hidden>Signed in as <b id="you"></b> · <button class="link" id="sign-out">Sign out</button></p></header>
<p class="notice" id="trouble" role="alert"></p>
<noscript><p class="notice">This page needs JavaScript. In a terminal, use <code>verbport approvals</code>.</p></noscript>
<section class="card" id="sign-in" hidden><h2>Sign in to approve calls</h2>${WAYS_IN[wayIn]}</section>
<main hidden>
<p class="notice" id="linked" role="status"></p>
<h2 id="waiting" aria-live="polite"></h2>
<div id="pending"></div>
<div class="card" id="empty"><h3>Nothing is waiting</h3><p class="note">A call that needs approval appears here as it comes.</p></div>
<p class="note" id="keys"><kbd>j</kbd> <kbd>k</kbd> choose a call · <kbd>a</kbd> approve · <kbd>d</kbd> decline · <kbd>g</kbd> grant</p>
<h2>Grants</h2><ul id="grants"></ul><p class="note">None. Each call that needs approval is asked about.</p>
<h2>Recent decisions</h2><ul id="recent"></ul><p class="note">None yet.</p>
</main>
<template id="call">${CALL}</template>
<script>${SCRIPT}</script>
</body>
</html>
`;
  const [script, style] = [SCRIPT, STYLE].map((text) => crypto().createHash('sha256').update(text).digest('base64'));
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${script}'`,
    `style-src 'sha256-${style}'`,
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ];
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.join('; '),
    'cache-control': 'no-store',
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  };
  return new Response(html, { headers });
}
