import { render } from 'solid-js/web';
import '../../components/styles/index.css';
import { Welcome } from './welcome';
import './welcome.css';

render(() => <Welcome />, document.body);
