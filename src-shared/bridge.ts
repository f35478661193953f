/** What the views need from the place they run in: the desktop window, or a browser talking to `serve`. */
import type { Action } from './actions';
import type { Engine } from './contract';
import { PithError, toFailure, type Failure } from './errors';

export type Answer<T> = Promise<{ result: T } | { failure: Failure }>;

/** Folders on the engine's machine. */
export interface Libraries {
  current: string;
  /** Recently open, the latest first. */
  others: string[];
  home: string;
}

export interface LibraryChoice {
  directory: string;
  /** Starts a library in a new or empty folder. Otherwise there must be one there. */
  create?: boolean;
}

/** An engine, and the choice of its library. A change of library is announced by a `ready` event. */
export interface Host extends Engine {
  listLibraries(): Answer<Libraries>;
  openLibrary(choice: LibraryChoice): Answer<null>;
}

export type PickKind = 'files' | 'folder';

/** What a native file dialog asks for. `new` is a name to save under. */
export interface PathQuestion {
  kind: PickKind | 'new';
  title: string;
  action: string;
  many?: boolean;
  suggestion?: string;
  filter?: { name: string; extensions: string[] };
}

export interface Transfer {
  onProgress(sent: number, total: number): void;
  /** One file could not be handed to the engine. The others go on. */
  onSkip(message: string): void;
}

/** Files and folders that the user has picked or dropped. */
export interface Picked {
  /** Brings them to the engine's machine, and resolves to their paths there. */
  deliver(transfer: Transfer): Promise<string[]>;
  /** Says that they have been queued for import, or never will be. */
  release(): void;
}

interface Desk extends Host {
  /** Shows the file that a document came from, at a page if it has pages. */
  openOriginal(id: number, page?: number): Answer<null>;
  /** Listens to the native menus, where there are any. */
  onAction(listener: (action: Action) => void): () => void;
}

/** `Drop` is the DOM's DataTransfer, which shared code cannot name. */
export interface Bridge<Drop> extends Desk {
  pick(kind: PickKind): Promise<Picked>;
  dropped(drop: Drop): Promise<Picked>;
  /** Absent in a browser, whose user may be on another machine than the engine. Empty if cancelled. */
  choosePaths?(question: PathQuestion): Promise<string[]>;
}

/** What the preload script hands the window, from which the window makes its bridge. */
export interface Shell<File> extends Desk {
  choosePaths(question: PathQuestion): Promise<string[]>;
  /** Empty for a file that is not on disk. */
  pathOf(file: File): string;
}

export const CHANNELS = {
  call: 'pith:call',
  listLibraries: 'pith:list-libraries',
  openLibrary: 'pith:open-library',
  openOriginal: 'pith:open-original',
  choosePaths: 'pith:choose-paths',
  event: 'pith:event',
  action: 'pith:action',
} as const;

/** Sent with every file of the views, by the window and by `serve`. */
export const SECURITY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; '),
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** The line that the shell prints once its window has loaded, which `pith open` waits for. */
export const WINDOW_OPENED = 'pith: window opened';

export const MAX_UPLOAD_BYTES = 2 ** 30;

export function tooLargeToUpload(name: string): string {
  return `${name} is over ${MAX_UPLOAD_BYTES / 2 ** 30} GB. Copy it to the server and import it by its path.`;
}

/** Gives an answer's result, or throws its failure. */
export function unwrap<T>(answer: Awaited<Answer<T>>): T {
  if ('failure' in answer) throw new PithError(answer.failure.code, answer.failure.message);
  return answer.result;
}

/** The reverse of `unwrap`, for sending the outcome of some work to the views. */
export function answerWith(work: Promise<unknown>): Answer<null> {
  return work.then(
    () => ({ result: null }),
    (error) => ({ failure: toFailure(error) }),
  );
}
