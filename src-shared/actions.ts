/** What a user can do from a menu or the keyboard. Menus, key handling and the shortcuts sheet all read this. */

export interface ActionInfo {
  label: string;
  /** Written as Electron's accelerators. Keys with no modifier work only outside text fields. */
  keys: string[];
  /** A text field has its own use for these keys. */
  notInText?: boolean;
}

/** The views, in the order of their tabs. Each is `src-renderer/<name>/View.svelte`, loaded when first shown. */
export const VIEWS = {
  library: 'Library',
  training: 'Training',
  compare: 'Compare',
};

export type View = keyof typeof VIEWS;

export const VIEW_NAMES = Object.keys(VIEWS) as View[];

const VIEW_ACTIONS = Object.fromEntries(
  VIEW_NAMES.map((view, index) => [
    `show-${view}`,
    { label: VIEWS[view], keys: [`CmdOrCtrl+${index + 1}`, `${index + 1}`] },
  ]),
) as Record<`show-${View}`, ActionInfo>;

export const ACTIONS = {
  ...VIEW_ACTIONS,
  'import-files': { label: 'Import files…', keys: ['CmdOrCtrl+O'] },
  'import-folder': { label: 'Import a folder…', keys: ['CmdOrCtrl+Shift+O'] },
  'import-path': { label: 'Import from a path…', keys: ['CmdOrCtrl+Shift+E'] },
  'import-text': { label: 'Paste text…', keys: ['CmdOrCtrl+E'] },
  'new-collection': { label: 'New collection…', keys: ['CmdOrCtrl+Shift+L'] },
  search: { label: 'Search', keys: ['CmdOrCtrl+F', '/'] },
  summarize: { label: 'Summarize', keys: ['CmdOrCtrl+Enter'] },
  'summarize-all': { label: 'Summarize all…', keys: ['CmdOrCtrl+Shift+Enter'] },
  'copy-summary': { label: 'Copy summary', keys: ['CmdOrCtrl+Shift+C', 'C'] },
  export: { label: 'Export summary…', keys: ['CmdOrCtrl+S'] },
  'export-all': { label: 'Export a briefing…', keys: ['CmdOrCtrl+Shift+S'] },
  compare: { label: 'Compare summaries', keys: ['V'] },
  'open-original': { label: 'Open the original', keys: ['O'] },
  rename: { label: 'Rename…', keys: ['F2'] },
  tag: { label: 'Tags…', keys: ['T'] },
  undo: { label: 'Undo trashing or a vote', keys: ['CmdOrCtrl+Z'], notInText: true },
  'next-document': { label: 'Next document', keys: ['J'] },
  'previous-document': { label: 'Previous document', keys: ['K'] },
  'next-mention': { label: 'Next mention', keys: ['CmdOrCtrl+G', 'N'] },
  'previous-mention': { label: 'Previous mention', keys: ['CmdOrCtrl+Shift+G', 'P'] },
  'toggle-graph': { label: 'Source or phrase graph', keys: ['G'] },
  jobs: { label: 'Jobs', keys: ['CmdOrCtrl+J'] },
  'new-library': { label: 'New library…', keys: [] },
  'open-library': { label: 'Open a library…', keys: [] },
  'back-up': { label: 'Back up…', keys: [] },
  restore: { label: 'Restore a backup…', keys: [] },
  shortcuts: { label: 'Keyboard shortcuts', keys: ['CmdOrCtrl+/', '?'] },
} satisfies Record<string, ActionInfo>;

export type Action = keyof typeof ACTIONS;
