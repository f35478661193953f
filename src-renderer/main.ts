import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import './design/tokens.css';
import './design/base.css';
import { mount } from 'svelte';
import { config } from 'zod/v4/core';
import App from './app/App.svelte';

// The content security policy allows no generated code.
config({ jitless: true });
mount(App, { target: document.body });
