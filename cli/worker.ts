export { runJob as default } from '../platform/node/run-job';
