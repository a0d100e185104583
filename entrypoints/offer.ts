import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { lookOutForBoards } from '../platform/page-reader/lookout';

export default defineUnlistedScript(lookOutForBoards);
