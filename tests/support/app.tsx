import { cleanup, configure, fireEvent, render, screen } from '@solidjs/testing-library';
import { useApp } from '../../components/app-state/context';
import { loadApp } from '../../components/app-state/model';
import { App } from '../../components/app/app';
import { memoryHost } from './memory-host';

// The default of one second is too little on a busy machine.
configure({ asyncUtilTimeout: 15_000 });

/** The app in this document, in place of any other. Gives its model. */
export async function openApp(host = memoryHost(), path = '/') {
  cleanup();
  history.replaceState(null, '', `#${path}`);
  const loaded = await loadApp(host);
  let app;
  render(() => <App host={host} loaded={loaded} buttons={() => void (app = useApp())} />);
  await screen.findByRole('heading', { level: 1 });
  return app;
}

export const click = async (name) => fireEvent.click(await screen.findByRole('button', { name }));
