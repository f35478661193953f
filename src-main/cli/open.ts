/** Starts the desktop shell, or finds out why it cannot be started. */
import { execFile, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { WINDOW_OPENED } from '#shared/bridge';
import { packagePath } from '../paths';

/** How the window ended, or what kept it from opening. */
export type Outcome = { exitCode: number } | { obstacle: string };

const START_LIMIT_MS = 60_000;
const FETCH_LIMIT_MS = 600_000;

export async function openWindow(library: string): Promise<Outcome> {
  if (!hasDisplay()) return { obstacle: 'There is no display for a window' };
  const electron = process.env.PITH_ELECTRON || (await packagedElectron());
  if (!electron) return { obstacle: 'Electron’s executable is not installed and could not be fetched' };
  return runShell(electron, library);
}

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** The package fetches its executable on first use and fails noisily, so it is asked in another process. */
function packagedElectron(): Promise<string | undefined> {
  const notice = setTimeout(() => console.error('Fetching Electron’s executable, this once…'), 2000);
  return new Promise((resolve) => {
    const options = { cwd: packagePath('.'), timeout: FETCH_LIMIT_MS };
    execFile(process.execPath, ['--print', 'require("electron")'], options, (error, stdout) => {
      clearTimeout(notice);
      resolve(error ? undefined : stdout.trim().split('\n').at(-1));
    });
  });
}

function runShell(electron: string, library: string): Promise<Outcome> {
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const shell = spawn(electron, [packagePath('.'), ...flags], {
    stdio: ['ignore', 'pipe', 'pipe'],
    // Some editors' terminals set ELECTRON_RUN_AS_NODE, which would start no window.
    env: {
      ...process.env,
      ELECTRON_RUN_AS_NODE: undefined,
      PITH_LIBRARY: library,
      PITH_NODE: process.execPath,
    },
  });

  let opened = false;
  let interrupted = false;
  let complaint = '';
  const limit = setTimeout(() => {
    complaint = `no window after ${START_LIMIT_MS / 1000} seconds`;
    shell.kill('SIGKILL');
  }, START_LIMIT_MS);
  const interrupt = (): void => {
    interrupted = true;
    shell.kill();
  };
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

  createInterface(shell.stdout).on('line', (line) => {
    if (line !== WINDOW_OPENED) return;
    opened = true;
    clearTimeout(limit);
  });
  createInterface(shell.stderr).on('line', (line) => {
    if (opened) console.error(line);
    // Chromium starts each line with its process, time and source file in brackets.
    else complaint = line.replace(/^\[.*?\]/, '').trim() || complaint;
  });

  return new Promise<Outcome>((resolve) => {
    const failed = (cause: string): void => resolve({ obstacle: `Electron could not start (${cause})` });
    shell.on('error', (error) => failed(error.message));
    shell.on('close', (code, signal) => {
      if (interrupted) return resolve({ exitCode: 0 });
      if (!opened && code !== 0) return failed(complaint || (signal ?? `exit code ${code}`));
      if (!opened) console.error('Pith is already running. Its window shows the library.');
      resolve({ exitCode: code ?? 1 });
    });
  }).finally(() => {
    clearTimeout(limit);
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  });
}
