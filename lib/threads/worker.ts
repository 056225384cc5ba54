// One kind of thread serves every feature, so that the package holds each large library once.
import { expose } from 'comlink';
import { exportOperations } from '../export/pdf/operations';
import { lockedZipOperations } from '../locked-zip/operations';
import { ocrOperations } from '../ocr/operations';
import { scanOperations } from '../scans/operations';

const converter = { ...scanOperations, ...ocrOperations, ...exportOperations, ...lockedZipOperations };
export type Converter = typeof converter;

expose(converter);
