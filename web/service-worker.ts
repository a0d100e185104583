import { serveOffline, type WorkerScope } from '../platform/web/offline';

/** The build puts its list of files here. */
declare const self: WorkerScope & { __WB_MANIFEST: string[] };

serveOffline(self, self.__WB_MANIFEST);
