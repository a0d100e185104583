import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { lookOutForBoards } from '../platform/extension/lookout';

export default defineUnlistedScript(lookOutForBoards);
