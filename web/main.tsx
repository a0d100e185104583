import { render } from 'solid-js/web';
import { loadApp } from '../components/app-state/model';
import { WebApp } from '../components/app/web-app';
import { webHost } from '../platform/web/hosts';
import { installation } from '../platform/web/installation';
import { spawn } from './spawn';
import '../components/app/styles.css';

const host = { ...(await webHost(spawn)), installation };
const loaded = await loadApp(host);
render(() => <WebApp host={host} loaded={loaded} />, document.body);
