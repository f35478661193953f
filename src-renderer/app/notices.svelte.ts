/** Short messages in the corner. News goes by itself; a problem stays until it is dismissed. */
import { toFailure } from '#shared/errors';

const NEWS_MS = 4000;
const OFFER_MS = 15_000;
const MOST_SHOWN = 4;

export interface Notice {
  text: string;
  problem?: boolean;
  /** A button beside the text. */
  offer?: { label: string; run(): unknown };
}

let shown = $state.raw<Notice[]>([]);

function show(notice: Notice): Notice {
  shown = [...shown.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
  return notice;
}

export const notices = {
  get shown() {
    return shown;
  },
  tell(text: string, offer?: Notice['offer']): Notice {
    const notice = show({ text, offer });
    setTimeout(() => notices.dismiss(notice), offer ? OFFER_MS : NEWS_MS);
    return notice;
  },
  warn: (text: string, offer?: Notice['offer']): Notice => show({ text, offer, problem: true }),
  dismiss(notice: Notice): void {
    shown = shown.filter((other) => other !== notice);
  },
};

/** Where every failure ends that nothing nearer to it has shown. */
export function reportFailure(event: PromiseRejectionEvent): void {
  event.preventDefault();
  notices.warn(toFailure(event.reason).message);
}
