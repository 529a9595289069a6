import { type Panel, show } from './measure.js';

const LINE = 20;
const LABEL_WIDTH = 140;
const BAR_WIDTH = 400;
const WIDTH = 620;

/** The panels as one SVG, each on a linear scale of its own that starts at zero. */
export function drawChart(panels: readonly Panel[]): string {
  const shapes: string[] = [];
  let y = 0;
  for (const { title, bars } of panels) {
    y += LINE * 1.5;
    shapes.push(`<text x="12" y="${y}" font-weight="bold">${title}</text>`);
    const longest = Math.max(...bars.map(({ value }) => value));
    for (const { label, value, isOurs } of bars) {
      y += LINE;
      const width = Math.max(1, Math.round((value / longest) * BAR_WIDTH));
      shapes.push(
        `<text x="${LABEL_WIDTH}" y="${y}" text-anchor="end">${label}</text>`,
        `<rect x="${LABEL_WIDTH + 8}" y="${y - 12}" width="${width}" height="14" fill="${isOurs ? '#0969da' : '#afb8c1'}"/>`,
        `<text x="${LABEL_WIDTH + 14 + width}" y="${y}">${show(value)}</text>`,
      );
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + LINE}" font-family="sans-serif" font-size="12">`,
    '<title>Verbport beside its peers. Shorter is better.</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
