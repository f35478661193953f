/**
 * Runs before onnxruntime-node's install script, which downloads CUDA libraries unless it finds them, and fails the
 * whole installation if it cannot. Where Pith is a dependency, Pith's npm settings cannot stop it, but empty files
 * can. `npm run install:cuda` replaces them.
 */
import { existsSync, writeFileSync } from 'node:fs';
import { onnxCuda } from './packages.js';

// A checkout's .npmrc, or the user, may already have told it what to do.
const isTold = process.env.npm_config_onnxruntime_node_install || process.env.ONNXRUNTIME_NODE_INSTALL;
if (!isTold) for (const library of onnxCuda().libraries) if (!existsSync(library)) writeFileSync(library, '');
