#!/usr/bin/env node
import { runProgram } from '../platform/node/program';

/** The build puts the package's version here. */
declare const VERSION: string;

process.exitCode = await runProgram(process.argv, {
  version: VERSION,
  worker: new URL('worker.js', import.meta.url),
  fonts: new URL('fonts/', import.meta.url),
});
