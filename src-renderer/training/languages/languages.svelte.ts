import type { LanguageList } from '#shared/calls/languages';
import type { Language } from '#shared/language';
import { count, languageName } from '../../app/format';
import { notices } from '../../app/notices.svelte';
import { refresher } from '../../app/refresher';
import { bridge, call } from '../../bridge';
import Dialog from '../../design/Dialog.svelte';
import { dialogs } from '../../design/dialogs.svelte';
import { importEach } from '../files';
import { remembered } from '../../app/remember.svelte';

/** Edits are kept, by code, until they are saved or discarded. */
const kept = remembered<{ code: string; edits: Record<string, Partial<Language> | undefined> }>('languages', {
  code: '',
  edits: {},
});

/** The library's languages, and the definition that is open. */
class Languages {
  list = $state.raw<LanguageList>();
  #saved = $state.raw<Language>();

  readonly code = $derived(
    kept.code || (this.list?.languages.find(({ code }) => code !== 'und')?.code ?? 'en'),
  );
  readonly definition = $derived(
    this.#saved?.code === this.code ? { ...this.#saved, ...kept.edits[this.code] } : undefined,
  );
  readonly isChanged = $derived(
    this.definition !== undefined && JSON.stringify(this.definition) !== JSON.stringify(this.#saved),
  );
  /** Those listed, and new ones that are not yet saved. */
  readonly choices = $derived.by(() => {
    const listed = this.list?.languages ?? [];
    const fresh = [this.code, ...Object.keys(kept.edits)].filter(
      (code, index, all) => all.indexOf(code) === index && !listed.some((row) => row.code === code),
    );
    return [...listed, ...fresh.map((code) => ({ code, name: languageName(code) }))];
  });

  readonly #reload = refresher(async () => {
    this.list = await call('listLanguages', {});
    this.#saved = await call('getLanguage', { code: this.code });
  });

  /** Keeps up with the engine, until the function that it returns is called. */
  follow(): () => void {
    void this.#reload();
    return bridge.subscribe((event) => {
      if (
        event.type === 'ready' ||
        event.type === 'library' ||
        (event.type === 'changed' && event.list === 'languages')
      )
        void this.#reload();
    });
  }

  open(code: string): Promise<void> {
    kept.code = code;
    return this.#reload();
  }

  change(changes: Partial<Language>): void {
    kept.code = this.code;
    kept.edits[this.code] = { ...kept.edits[this.code], ...changes };
  }

  discard(code = this.code): void {
    delete kept.edits[code];
  }

  async save(language: Language): Promise<void> {
    await call('saveLanguage', { language });
    this.#saved = language;
    this.discard(language.code);
    notices.tell(`${language.name} saved. Summaries change when you make them again.`);
  }

  reset(): Promise<void> {
    const { code } = this;
    return dialogs.open(Dialog, {
      title: 'Go back to Pith’s definition?',
      description: 'This library’s own definition is erased. Export it first to keep a copy.',
      action: 'Go back',
      danger: true,
      onsubmit: () => call('resetLanguage', { code }).then(() => this.discard(code)),
    });
  }

  import(): Promise<void> {
    const filter = { name: 'Language definitions', extensions: ['json'] };
    return importEach(
      { kind: 'files', title: 'Import definitions', action: 'Import', many: true, filter },
      async (path) => {
        const imported = await call('importLanguages', { path });
        for (const { code } of imported) this.discard(code);
        notices.tell(`${count(imported.length, 'definition')} imported`);
        await this.open(imported[0]?.code ?? this.code);
      },
    );
  }
}

export const languages = new Languages();
