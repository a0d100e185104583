import { createContext, useContext } from 'solid-js';
import type { AppModel } from './model';

export const AppContext = createContext<AppModel>();

/** The model that the app's screens share. */
export const useApp = () => useContext(AppContext)!;
