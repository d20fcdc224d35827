import os from 'node:os';

type Row = readonly (string | number)[];

/** Prints a Markdown table, which reads well in a terminal and can go into the manual as it is. */
export function printTable(headings: readonly string[], rows: readonly Row[]): void {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => String(row[column] ?? '').length)),
  );
  const line = (row: Row): string =>
    `| ${widths.map((width, column) => String(row[column] ?? '').padEnd(width)).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(['', ...[headings, rule, ...rows].map(line), ''].join('\n'));
}

export function hardwareLine(): string {
  const processor = os.cpus()[0]?.model.trim() ?? os.arch();
  const gigabytes = Math.round(os.totalmem() / 2 ** 30);
  const cores = os.availableParallelism();
  return `${processor}, ${cores} cores, ${gigabytes} GB, ${os.type()}, Node ${process.versions.node}`;
}

/** The word for a table's last column. A missed target also makes the benchmark exit with 1. */
export function verdict(met: boolean): string {
  if (!met) process.exitCode = 1;
  return met ? 'met' : 'MISSED';
}

/** One line of a benchmark's table. */
export interface Finding {
  readonly measure: string;
  readonly found: string;
  readonly target?: string;
  readonly met?: boolean;
}

export function printFindings(findings: readonly Finding[]): void {
  printTable(
    ['measure', 'found', 'target', ''],
    findings.map(({ measure, found, target = '', met }) => [
      measure,
      found,
      target,
      met === undefined ? '' : verdict(met),
    ]),
  );
}

export function ratioFinding(measure: string, ratio: number, most: number, of: string): Finding {
  const found = `${ratio.toFixed(2)} times (${of})`;
  return { measure, found, target: `${most} times`, met: ratio <= most };
}
