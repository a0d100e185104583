import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchForBoards } from '../platform/extension/offer-watcher';

export default defineUnlistedScript(watchForBoards);
