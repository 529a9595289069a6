/** The colours and fonts of Verbport's pages, in light and in dark, as CSS variables. */
export const PAGE_THEME = `
:root {
  color-scheme: light dark;
  --page: #fafaf8; --card: #fff; --text: #1b1f24; --muted: #5b6470; --line: #dfe2e5; --accent: #2f55c8;
  --green: #17693a; --amber: #8a5300; --red: #b3261e;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111418; --card: #191d23; --text: #e7eaee; --muted: #9aa4b1; --line: #2c323b; --accent: #8fa9ff;
    --green: #62cf8d; --amber: #eab556; --red: #ff8f85;
  }
}
* { box-sizing: border-box }
[hidden] { display: none !important }
`;
