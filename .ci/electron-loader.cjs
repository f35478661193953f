/** Stands in for the stock executable's default app, which starts the folder that is its first argument. */
const { join, resolve } = require('node:path');
const { app } = require('electron');

const root = resolve(process.argv.slice(1).find((argument) => !argument.startsWith('-')));
const { main, productName } = require(join(root, 'package.json'));
app.setAppPath(root);
app.setName(productName);
require(join(root, main));
