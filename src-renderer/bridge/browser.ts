/** Talks to `pith serve`. URLs are relative, so each carries the token in the page's own path. */
import {
  MAX_UPLOAD_BYTES,
  tooLargeToUpload,
  type Answer,
  type Bridge,
  type Picked,
  type Transfer,
} from '#shared/bridge';
import type { Engine, EngineEvent } from '#shared/contract';
import { droppedFiles, pickFiles, type LocalFile } from './local-files';

const UPLOADS_AT_ONCE = 3;

export function browserBridge(): Bridge<DataTransfer> {
  return {
    call: (name, request) => send('POST', `api/calls/${name}`, JSON.stringify(request)),
    subscribe: eventStream(),
    onAction: () => () => {},
    listLibraries: () => send('GET', 'api/libraries'),
    openLibrary: (choice) => send('POST', 'api/libraries', JSON.stringify(choice)),
    async openOriginal(id, page = 1) {
      const answer = await send<null>('POST', `api/originals/${id}`);
      if ('result' in answer) open(`api/originals/${id}#page=${page}`, '_blank', 'noopener');
      return answer;
    },
    pick: async (kind) => picked(await pickFiles(kind)),
    dropped: async (drop) => picked(await droppedFiles(drop)),
  };
}

async function send<T>(method: string, url: string, body?: BodyInit): Answer<T> {
  try {
    return await (await fetch(url, { method, body })).json();
  } catch {
    return { failure: { code: 'engine-stopped', message: 'Pith’s server does not answer.' } };
  }
}

/** Browsers allow few connections to one host, so all listeners share one, and a hidden tab gives it up. */
function eventStream(): Engine['subscribe'] {
  const listeners = new Set<(event: EngineEvent) => void>();
  let events: EventSource | undefined;
  function followVisibility(): void {
    events?.close();
    if (document.hidden) return;
    events = new EventSource('api/events');
    events.onmessage = ({ data }) => listeners.forEach((listener) => listener(JSON.parse(data)));
  }
  followVisibility();
  document.addEventListener('visibilitychange', followVisibility);
  return (listener) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
}

function picked(files: LocalFile[]): Picked {
  const batch = `api/uploads/${crypto.randomUUID()}`;
  return {
    deliver: (transfer) => upload(batch, files, transfer),
    release: () => void send('DELETE', batch),
  };
}

/** Returns the server's paths for what was picked: a folder's, rather than those of the files in it. */
async function upload(batch: string, files: LocalFile[], transfer: Transfer): Promise<string[]> {
  const waiting = files.values();
  const arrived = new Set<string>();
  let tried = 0;

  async function work(): Promise<void> {
    for (const { path, file } of waiting) {
      transfer.onProgress(tried, files.length);
      if (file.size > MAX_UPLOAD_BYTES) transfer.onSkip(tooLargeToUpload(path));
      else {
        const reply = await send<string>('PUT', `${batch}?${new URLSearchParams({ path })}`, file);
        if ('result' in reply) arrived.add(`${reply.result}/${path.split('/')[0]}`);
        else transfer.onSkip(`${path} was not uploaded. ${reply.failure.message}`);
      }
      tried++;
    }
  }
  await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, work));
  return [...arrived].sort();
}
