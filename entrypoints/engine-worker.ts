import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { serveJobs } from '../platform/shared/workers/serve-jobs';

export default defineUnlistedScript(serveJobs);
