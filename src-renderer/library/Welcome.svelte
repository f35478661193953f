<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import icon from '../../resources/icon.svg';
  import { actionButton } from '../app/actions';
  import { call } from '../bridge';
  import Button from '../design/Button.svelte';
  import { jobs } from '../jobs/jobs.svelte';

  async function addSamples(): Promise<void> {
    jobs.track(await call('importSamples', {}));
  }
</script>

<section>
  <img src={icon} alt="" width="56" height="56" />
  <h2>Get to the pith of your documents</h2>
  <p class="lead soft">Pith summarizes offline, and every sentence of a summary leads back to its passage.</p>
  <div class="drop">
    <p>Drop files or folders anywhere in this window</p>
    <div class="row">
      <Button kind="primary" icon={FileText} {...actionButton('import-files')}>Import files</Button>
      <Button icon={FolderOpen} {...actionButton('import-folder')}>Import a folder</Button>
      <Button icon={ClipboardPaste} {...actionButton('import-text')}>Paste text</Button>
    </div>
    <p class="caption">PDF, Word, OpenDocument, RTF, EPUB, web pages, email, text, CSV and JSONL</p>
  </div>
  <div class="row samples">
    <div class="grow">
      <h3>Nothing at hand?</h3>
      <p class="caption">Try a few openly licensed documents, each with its credit.</p>
    </div>
    <Button onclick={addSamples}>Add samples</Button>
  </div>
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    width: min(36rem, 100%);
    margin: auto;
    padding: var(--space-5) var(--space-5) 4rem;
    text-align: center;
  }
  h2 {
    font: 600 var(--size-display) / 1.2 var(--font-reading);
    letter-spacing: -0.01em;
  }
  .lead {
    max-width: 24rem;
    font-size: 0.9375rem;
  }
  .drop,
  .samples {
    width: 100%;
    border-radius: var(--radius-large);
  }
  .drop {
    display: grid;
    justify-items: center;
    gap: var(--space-4);
    margin-top: var(--space-4);
    padding: var(--space-6);
    border: 1px dashed var(--line-strong);
    background: var(--panel);
  }
  .samples {
    padding: var(--space-3) var(--space-4);
    border: var(--border);
    text-align: start;
  }
</style>
