import { serveEngine } from '../../platform/extension/engine-server';

serveEngine();
