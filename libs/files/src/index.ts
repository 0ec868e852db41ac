export { decodeText, UnknownEncodingError, type DecodedText } from './decode-text';
