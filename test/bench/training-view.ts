/**
 * Measures the views in Chromium, through `pith serve`. After `npm run build`:
 *
 *   npx tsx test/bench/training-view.ts response CORPUS.jsonl.gz [repeats]
 *   npx tsx test/bench/training-view.ts charts CORPUS.jsonl.gz [steps]
 *
 * `response` works the views while the quick preset trains on the CPU. `charts` works the charts of a run whose
 * metrics are made up to 100,000 steps. Each time runs from the input event until its effect is painted.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { PRESETS } from '#shared/presets';
import { button, homeIn } from '../browser/page';
import { callerOf, findChromium } from '../browser/support';
import { field, setupOf, tiny } from '../browser/training';
import { lengthenRun } from './long-run';

const [mode, corpus, amount = mode === 'charts' ? '100000' : '20'] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'pith-bench-'));
const server = spawn(process.execPath, ['out/node/pith.js', 'serve', '--library', join(folder, 'library')], {
  env: { ...process.env, ...homeIn(folder) },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const [url] = await once(createInterface(server.stdout), 'line');
const call = callerOf(url);
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });

const devTools = await page.context().newCDPSession(page);
await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });

/** The CPU time of the page's main thread, which other work on the machine hardly changes. */
async function pageMilliseconds() {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
}

async function until(holds) {
  while (!(await holds())) await sleep(500);
}

async function train(schedule, steps) {
  await call('startRun', { name: 'Measured', setup: setupOf(schedule) });
  await until(async () => {
    const [{ step, failure }] = await call('listRuns');
    if (failure) throw new Error(failure.message);
    return step >= steps;
  });
}

/** Starts a clock in the page at the next `event`, and stops it after the first frame in which `shown` holds. */
const clock = (event, shown) => `void (window.taken = new Promise((resolve) =>
  addEventListener('${event}', ({ timeStamp }) => {
    const look = () => (${shown}) ? setTimeout(() => resolve(performance.now() - timeStamp)) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { once: true, capture: true })))`;

async function measure(
  name,
  { repeats = 20, event = 'click', shown = 'true', before = async () => {}, act },
) {
  const times = [];
  let spent = 0;
  for (let turn = 0; turn < repeats; turn++) {
    await before(turn);
    await page.evaluate(clock(event, shown));
    const start = await pageMilliseconds();
    await act(turn);
    times.push(await page.evaluate('window.taken'));
    spent += (await pageMilliseconds()) - start;
    await sleep(150);
  }
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(0);
  console.log(
    `${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms; the page's CPU time ${(spent / repeats).toFixed(0)} ms`,
  );
}

const has = (selector) => `document.querySelector('${selector}')`;
const press = (name) => () => button(page, name).click();
const openRun = () => page.getByRole('button', { name: /^Measured/ }).click();

async function workCharts(repeats) {
  const slider = page.getByRole('slider', { name: 'Smoothing' });
  await measure('change the smoothing', {
    repeats,
    event: 'keydown',
    act: (turn) => slider.press(turn % 2 ? 'ArrowLeft' : 'ArrowRight'),
  });
  const { x, y, width } = await page.locator('.u-over').first().boundingBox();
  await measure('point at a step', {
    repeats,
    event: 'mousemove',
    act: (turn) => page.mouse.move(x + ((turn + 1) * width) / (repeats + 1), y + 20),
  });
  await measure('zoom in', {
    repeats,
    event: 'mouseup',
    async before() {
      await field(page, 'Steps shown').selectOption({ index: 0 });
      await page.mouse.move(x + width / 4, y + 20);
      await page.mouse.down();
      await page.mouse.move(x + width / 2, y + 20, { steps: 2 });
    },
    act: () => page.mouse.up(),
  });
}

async function response(repeats) {
  const [first, ...rest] = PRESETS.quick.phases;
  await train(
    { ...PRESETS.quick, phases: [{ ...first, length: { unit: 'steps', value: 1e6 } }, ...rest] },
    20,
  );
  await page.goto(`${url}#training`);
  const charts = has('figure canvas');
  await measure('open the run', { repeats, before: press('Models'), act: openRun, shown: charts });
  await workCharts(repeats);
  await measure('open the editor', {
    repeats,
    before: press('Models'),
    act: press('New run'),
    shown: has('td input'),
  });
  const rate = field(page, 'Masking rate, phase 1');
  await measure('type in a phase', {
    repeats,
    event: 'keydown',
    before: () => rate.fill('0.1'),
    act: () => rate.press('5'),
  });
  await measure('open the Library view', {
    repeats,
    before: press('Compare'),
    act: press('Library'),
    shown: has('[role=listbox] .title'),
  });
  await page.locator('#document-title').waitFor();
  const title = `${has('#document-title')}.textContent`;
  await measure('open the next document', {
    repeats,
    event: 'keydown',
    before: () => page.evaluate(`window.last = ${title}`),
    act: () => page.keyboard.press('j'),
    shown: `${title} !== window.last`,
  });
  const [{ state, step }] = await call('listRuns');
  console.log(`The run was ${state} at the end, at step ${step}.`);
}

async function charts(steps) {
  await train({ ...tiny([steps / 2, steps / 2]), checkpointEvery: 50 }, 100);
  const [{ id }] = await call('listRuns');
  await call('stopRun', { id });
  await until(async () => (await call('listRuns'))[0].state === 'stopped');
  lengthenRun(join(folder, 'library'), id, steps);
  await page.goto(`${url}#training`);
  const whole = has(`figure [aria-label*="${steps.toLocaleString('en')} values"] canvas`);
  await measure(`load and draw ${steps} steps`, {
    repeats: 5,
    before: press('Models'),
    act: openRun,
    shown: whole,
  });
  await workCharts(20);
}

try {
  await call('importPaths', { paths: [resolve(corpus)] });
  await until(async () => (await call('listJobs')).every(({ state }) => state === 'done'));
  await { response, charts }[mode](Number(amount));
} finally {
  await browser.close();
  server.kill();
  await once(server, 'close');
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
