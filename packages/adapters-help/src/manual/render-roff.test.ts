import { expect, test } from 'vitest';
import { renderRoff } from './render-roff.js';

const render = (source: string) => renderRoff(source).replace(/^ {7}/gm, '').trim();

test.each([
  ['a tagged paragraph', '.TP\n.BI \\-o " file"\nWrite to\n.IR file .', '-o file\n    Write to file.'],
  ['stacked terms', '.TP\n.B \\-a\n.TP\n.B \\-\\^\\-all\nAll.', '-a\n--all\n    All.'],
  ['an indented block', '.PP\n\\fB\\-q\\fR\n.RS 4\nQuiet\\&.\n.RE\n.PP\nMore.', '-q\n    Quiet.\n\nMore.'],
  ['a term as an argument', '.IP "\\-\\-say \\(aqx\\(aq"\nSay.', "--say 'x'\n    Say."],
  ['unfilled lines', '.nf\nshop a\n  [b]\n.fi\nc\nd', 'shop a\n  [b]\nc d'],
  ['a string', '.ds n shop\n\\fB\\*n\\fP buys', 'shop buys'],
  ['only the branch for terminals', '.ie t \\{\\\nprint\n.\\}\n.el screen\n.if n too', 'screen too'],
  ['no comment, definition or table', '.\\" no\n.de X\nno\n..\n.TS\nno\n.TE\nyes \\" no', 'yes'],
  ["mdoc's usage", '.Nm shop\n.Op Fl v\n.Op Fl o Ar a Ns = Ns Ar b\n.Ar', 'shop  [-v] [-o a=b] file ...'],
  ["mdoc's list", '.Bl -tag\n.It Fl a , Fl Fl all\nAll.\n.El', '-a, --all\n    All.'],
])('renders %s', (_, source, text) => {
  expect(render(source)).toBe(text);
});
