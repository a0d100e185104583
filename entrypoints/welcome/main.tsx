import { render } from 'solid-js/web';
import { Welcome } from './welcome';
import '../../components/styles/index.css';
import './welcome.css';

render(() => <Welcome />, document.body);
