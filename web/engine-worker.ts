import { serveJobs } from '../platform/shared/workers/serve-jobs';

serveJobs();
