import { expose } from 'comlink';
import { inspect } from '../inspect';
import { joinPages } from './join-pages';
import { preparePhoto, turnPage } from './photos';

const converter = { inspect, preparePhoto, turnPage, joinPages };
export type Converter = typeof converter;

expose(converter);
