/** Prints a Markdown table, without the rows that have no figure. */
export function printTable(header, rows) {
  const filled = rows.filter((row) => row.slice(1).some(Boolean));
  if (filled.length === 0) return;
  const lines = [header, header.map(() => '---'), ...filled].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`${lines.join('\n')}\n`);
}
